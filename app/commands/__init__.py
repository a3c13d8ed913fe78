"""The subcommands. Their heavy imports are lazy, so that --help is quick."""
