-- A database of format 2, with some definitions in pieces. Every release must replay it to format_1.json, so never change it.
BEGIN TRANSACTION;
CREATE TABLE audiences (
	watch_id VARCHAR NOT NULL,
	process VARCHAR NOT NULL,
	followers INTEGER NOT NULL,
	expires_at BIGINT NOT NULL,
	PRIMARY KEY (watch_id, process)
);
CREATE TABLE format (
	version INTEGER NOT NULL,
	PRIMARY KEY (version)
);
INSERT INTO "format" VALUES(2);
CREATE TABLE long_texts (
	token VARCHAR NOT NULL,
	session_id VARCHAR,
	number INTEGER,
	written_at BIGINT NOT NULL,
	PRIMARY KEY (token),
	FOREIGN KEY(session_id, number) REFERENCES runs (session_id, number) ON DELETE CASCADE,
	UNIQUE (session_id, number)
);
INSERT INTO "long_texts" VALUES('37123710e35b5343b17b6ab18b8cde64','and',0,1798893149);
INSERT INTO "long_texts" VALUES('5f1100bd3da2f1f8e84cbf7a734b3d46','regression',0,1798893149);
CREATE TABLE pieces (
	token VARCHAR NOT NULL,
	place BIGINT NOT NULL,
	text TEXT NOT NULL,
	PRIMARY KEY (token, place)
);
INSERT INTO "pieces" VALUES('37123710e35b5343b17b6ab18b8cde64',0,'{"order":"listed","seed":0,"max_epochs":1000,"data":{"x":[[0.0,0.0],[0.0,1.0],[1.0,0.0],[1.0,1.0]],"y":[0.0,0.0,0.0,1.0]},"source":{"name":"and","noise":0.0,"seed":0},"learners":[{"rule":"perceptron","rate":0.1,"weights":"zeros","tie":"high","band":0.0,"threshold":0.0,"bias_input":1,"factor":1,"normalise":"none","epsilon":0.0,"timing":"pattern","goal":0.01,"arithmetic":"exact","features":"none","o');
INSERT INTO "pieces" VALUES('37123710e35b5343b17b6ab18b8cde64',400,'utput":0}],"resolved":[{"rate":0.1,"start":[0.0,0.0,0.0]}],"carried_on":false}');
INSERT INTO "pieces" VALUES('5f1100bd3da2f1f8e84cbf7a734b3d46',0,'{"order":[2,0,1,0],"seed":0,"max_epochs":1000,"data":{"x":[[1.0],[2.0],[3.5]],"y":[0.5,1.25,2.0],"task":"regression"},"source":null,"learners":[{"rule":"adaline","rate":0.5,"weights":"zeros","tie":"high","band":0.0,"threshold":0.0,"bias_input":-1,"factor":1,"normalise":"power","epsilon":0.1,"timing":"pattern","goal":0.01,"arithmetic":"exact","features":"none","output":0}],"resolved":[{"rate":0.5,"');
INSERT INTO "pieces" VALUES('5f1100bd3da2f1f8e84cbf7a734b3d46',400,'start":[0.0,0.0]}],"carried_on":false}');
CREATE TABLE runs (
	session_id VARCHAR NOT NULL,
	number INTEGER NOT NULL,
	"key" VARCHAR NOT NULL,
	left_at BIGINT NOT NULL,
	size BIGINT NOT NULL,
	definition TEXT NOT NULL,
	PRIMARY KEY (session_id, number),
	FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "runs" VALUES('and',0,'055d0514d86ce98656b93ae2c99de676',0,478,'');
INSERT INTO "runs" VALUES('shuffled',0,'f6cfad744c3befa4c6a6604368ca8595',21,1396,'{"order":"shuffled","seed":7,"max_epochs":1000,"data":{"x":[[3.7,-0.8],[-2.6,0.4],[3.5,0.3],[-0.1,-2.9],[1.1,1.5],[1.1,-0.8],[0.8,4.1],[0.0,0.7]],"y":[1.0,0.0,1.0,0.0,1.0,0.0,1.0,0.0]},"source":{"name":"separable","size":8,"noise":0.5,"seed":3},"learners":[{"rule":"perceptron","rate":0.1,"weights":"random","tie":"high","band":0.0,"threshold":0.0,"bias_input":1,"factor":1,"normalise":"none","epsilon":0.0,"timing":"pattern","goal":0.01,"arithmetic":"exact","features":"none","output":0},{"rule":"adaline","rate":null,"weights":"random","tie":"high","band":0.0,"threshold":0.0,"bias_input":1,"factor":1,"normalise":"none","epsilon":0.0,"timing":"pattern","goal":0.01,"arithmetic":"exact","features":"none","output":0},{"rule":"fixed_increment","rate":null,"weights":"zeros","tie":"mistake","band":0.2,"threshold":0.0,"bias_input":1,"factor":1,"normalise":"none","epsilon":0.0,"timing":"pattern","goal":0.01,"arithmetic":"exact","features":"quadratic","output":0},{"rule":"adaline","rate":null,"weights":"zeros","tie":"high","band":0.0,"threshold":0.0,"bias_input":1,"factor":2,"normalise":"none","epsilon":0.0,"timing":"epoch_mean","goal":0.01,"arithmetic":"exact","features":"product","output":0}],"resolved":[{"rate":0.1,"start":[0.01,0.25,0.41]},{"rate":0.02,"start":[0.01,0.25,0.41]},{"rate":1.0,"start":[0.0,0.0,0.0,0.0,0.0,0.0]},{"rate":0.02,"start":[0.0,0.0,0.0,0.0]}],"carried_on":false}');
INSERT INTO "runs" VALUES('shuffled',1,'4da9407de7cab385a5076d85c3155354',0,1468,'{"order":"shuffled","seed":7,"max_epochs":1000,"data":{"x":[[3.7,-0.8],[-2.6,0.4],[3.5,0.3],[-0.1,-2.9],[1.1,1.5],[1.1,-0.8],[0.8,4.1],[0.0,0.7],[0.5,-1.25]],"y":[1.0,0.0,1.0,0.0,1.0,0.0,1.0,0.0,1.0]},"source":null,"learners":[{"rule":"perceptron","rate":0.1,"weights":"random","tie":"high","band":0.0,"threshold":0.0,"bias_input":1,"factor":1,"normalise":"none","epsilon":0.0,"timing":"pattern","goal":0.01,"arithmetic":"exact","features":"none","output":0},{"rule":"adaline","rate":null,"weights":"random","tie":"high","band":0.0,"threshold":0.0,"bias_input":1,"factor":1,"normalise":"none","epsilon":0.0,"timing":"pattern","goal":0.01,"arithmetic":"exact","features":"none","output":0},{"rule":"fixed_increment","rate":null,"weights":"zeros","tie":"mistake","band":0.2,"threshold":0.0,"bias_input":1,"factor":1,"normalise":"none","epsilon":0.0,"timing":"pattern","goal":0.01,"arithmetic":"exact","features":"quadratic","output":0},{"rule":"adaline","rate":null,"weights":"zeros","tie":"high","band":0.0,"threshold":0.0,"bias_input":1,"factor":2,"normalise":"none","epsilon":0.0,"timing":"epoch_mean","goal":0.01,"arithmetic":"exact","features":"product","output":0}],"resolved":[{"rate":0.1,"start":[-0.19,0.25,0.27]},{"rate":0.02,"start":[0.08987751886778919,0.23723141215070662,0.19677816325642217]},{"rate":1.0,"start":[-3.0,12.6,1.0,6.98,1.8,-1.58]},{"rate":0.02,"start":[0.037070055000000005,0.08202049050000002,0.0453107985,0.02610751995]}],"carried_on":true}');
INSERT INTO "runs" VALUES('regression',0,'617ec75ae58e5ae3a9f3423ddd200fbe',0,438,'');
CREATE TABLE sessions (
	id VARCHAR NOT NULL,
	watch_id VARCHAR NOT NULL,
	version BIGINT NOT NULL,
	step BIGINT NOT NULL,
	run INTEGER NOT NULL,
	oldest INTEGER NOT NULL,
	newest INTEGER NOT NULL,
	changed_at BIGINT NOT NULL,
	PRIMARY KEY (id),
	UNIQUE (watch_id)
);
INSERT INTO "sessions" VALUES('and','watch-and',2,24,0,0,0,1798886714);
INSERT INTO "sessions" VALUES('shuffled','watch-shuffled',4,20000,1,0,1,1798886714);
INSERT INTO "sessions" VALUES('regression','watch-regression',2,10,0,0,0,1798886715);
CREATE INDEX ix_runs_size ON runs (size);
COMMIT;
