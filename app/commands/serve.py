"""perceptron-lab serve."""

from typing import Annotated

import typer

cli = typer.Typer()


@cli.command()
def serve(
    host: Annotated[str, typer.Option(help="Use 0.0.0.0 to let other machines in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
) -> None:
    """Serve the playground and the JSON API."""
    import uvicorn

    from ..sessions.errors import DatabaseError
    from ..web.app import create_app

    try:
        app = create_app()
    except DatabaseError as error:
        typer.echo(f"PERCEPTRON_LAB_DATABASE: {error}", err=True)
        raise typer.Exit(1) from None
    # No access log: the API's addresses hold edit ids.
    uvicorn.run(app, host=host, port=port, access_log=False, timeout_graceful_shutdown=2)
