-- A database of format 7, with all that format 6 holds and a step that is unfolding. Never change it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('7');
CREATE TABLE assignments (
	id VARCHAR NOT NULL,
	class_code VARCHAR NOT NULL,
	seed VARCHAR NOT NULL,
	homework TEXT NOT NULL,
	roster BLOB,
	created_at BIGINT NOT NULL,
	released_at BIGINT,
	size BIGINT NOT NULL,
	PRIMARY KEY (id),
	UNIQUE (class_code)
);
INSERT INTO "assignments" VALUES('homework-1','KGufDHSOoEqf','fnEOlbeWBo5J4opmyqLLa6oA2SAGY4bV','{"title":"Homework 1","feedback":"at_once","problems":[{"kind":"perceptron_trace"}],"class_link":false,"is_open":false}',NULL,1799074156,NULL,8589);
CREATE TABLE attempts (
	assignment_id VARCHAR NOT NULL,
	place INTEGER NOT NULL,
	ordinal INTEGER NOT NULL,
	number INTEGER NOT NULL,
	receipt VARCHAR NOT NULL,
	received_at BIGINT NOT NULL,
	is_set_aside BOOLEAN NOT NULL,
	marked TEXT NOT NULL,
	PRIMARY KEY (assignment_id, place, ordinal),
	FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE
);
INSERT INTO "attempts" VALUES('homework-1',0,0,0,'6432-FSRT',1799074156,'0','{"answer":{"trace":[{"step":1.0,"net":-4.0,"output":0.0,"error":1.0,"weights":[-0.25,0.25,-0.25],"epoch":1.0,"pattern":0.0,"target":1.0,"updated":true},{"step":2.0,"net":0.0,"output":1.0,"error":-1.0,"weights":[-0.5,-0.25,-0.5],"epoch":1.0,"pattern":1.0,"target":0.0,"updated":true},{"step":3.0,"net":0.0,"output":1.0,"error":0.0,"weights":[-0.5,-0.25,-0.5],"epoch":1.0,"pattern":2.0,"target":1.0,"updated":false},{"step":4.0,"net":-1.25,"output":0.0,"error":0.0,"weights":[-0.5,-0.25,-0.5],"epoch":1.0,"pattern":3.0,"target":0.0,"updated":false},{"step":5.0,"net":-1.75,"output":0.0,"error":1.0,"weights":[-0.25,-0.5,0.25],"epoch":2.0,"pattern":0.0,"target":1.0,"updated":true},{"step":6.0,"net":-1.0,"output":0.0,"error":0.0,"weights":[-0.25,-0.5,0.25],"epoch":2.0,"pattern":1.0,"target":0.0,"updated":false},{"step":7.0,"net":-0.5,"output":0.0,"error":1.0,"weights":[0.0,-0.5,0.0],"epoch":2.0,"pattern":2.0,"target":1.0,"updated":true},{"step":8.0,"net":-0.5,"output":0.0,"error":0.0,"weights":[0.0,-0.5,0.0],"epoch":2.0,"pattern":3.0,"target":0.0,"updated":false},{"step":9.0,"net":0.5,"output":1.0,"error":0.0,"weights":[0.0,-0.5,0.0],"epoch":3.0,"pattern":0.0,"target":1.0,"updated":false},{"step":10.0,"net":-1.0,"output":0.0,"error":0.0,"weights":[0.0,-0.5,0.0],"epoch":3.0,"pattern":1.0,"target":0.0,"updated":false},{"step":11.0,"net":0.0,"output":1.0,"error":0.0,"weights":[0.0,-0.5,0.0],"epoch":3.0,"pattern":2.0,"target":1.0,"updated":false},{"step":12.0,"net":-0.5,"output":0.0,"error":0.0,"weights":[0.0,-0.5,77.0],"epoch":3.0,"pattern":3.0,"target":0.0,"updated":false}]},"cells":{"1-net":"−4","1-output":"0","1-error":"1","1-bias":"−0.25","1-w1":"0.25","1-w2":"−0.25","2-net":"0","2-output":"1","2-error":"−1","2-bias":"−0.5","2-w1":"−0.25","2-w2":"−0.5","3-net":"0","3-output":"1","3-error":"0","3-bias":"−0.5","3-w1":"−0.25","3-w2":"−0.5","4-net":"−1.25","4-output":"0","4-error":"0","4-bias":"−0.5","4-w1":"−0.25","4-w2":"−0.5","5-net":"−1.75","5-output":"0","5-error":"1","5-bias":"−0.25","5-w1":"−0.5","5-w2":"0.25","6-net":"−1","6-output":"0","6-error":"0","6-bias":"−0.25","6-w1":"−0.5","6-w2":"0.25","7-net":"−0.5","7-output":"0","7-error":"1","7-bias":"0","7-w1":"−0.5","7-w2":"0","8-net":"−0.5","8-output":"0","8-error":"0","8-bias":"0","8-w1":"−0.5","8-w2":"0","9-net":"0.5","9-output":"1","9-error":"0","9-bias":"0","9-w1":"−0.5","9-w2":"0","10-net":"−1","10-output":"0","10-error":"0","10-bias":"0","10-w1":"−0.5","10-w2":"0","11-net":"0","11-output":"1","11-error":"0","11-bias":"0","11-w1":"−0.5","11-w2":"0","12-net":"−0.5","12-output":"0","12-error":"0","12-bias":"0","12-w1":"−0.5","12-w2":"77"},"grade":{"gradable":true,"score":0.9167,"first_error":{"step":12,"field":"weights"},"rows":[{"step":1,"correct":true},{"step":2,"correct":true},{"step":3,"correct":true},{"step":4,"correct":true},{"step":5,"correct":true},{"step":6,"correct":true},{"step":7,"correct":true},{"step":8,"correct":true},{"step":9,"correct":true},{"step":10,"correct":true},{"step":11,"correct":true},{"step":12,"correct":false,"cells":["w2"]}],"diagnoses":[],"feedback":"11 of 12 rows right, and 4 of 4 updates. Each row is marked from your own row before it.\nFirst error: step 12 (pattern #4). For w2 you have 77, but it should be 0.\n    net = b + w1·x1 + w2·x2 = 0 + (−0.5)×1 + 0×1 = −0.5\n    output = 0, as net < 0\n    e = t − output = 0 − 0 = 0\n    w = (0, −0.5, 0), no change\nSee it in the playground: http://localhost/?setup=%7B%22data%22:%7B%22x%22:%5B%5B-1,3%5D,%5B2,1%5D,%5B0,-1%5D,%5B1,1%5D%5D,%22y%22:%5B1,0,1,0%5D%7D,%22learners%22:%5B%7B%22rate%22:0.25,%22weights%22:%5B-0.5,0.5,-1%5D,%22coding%22:%220%2F1%22%7D%5D%7D&step=12","remarks":{"summary":"11 of 12 rows right, and 4 of 4 updates. Each row is marked from your own row before it.","error":"First error: step 12 (pattern #4). For w2 you have 77, but it should be 0.","working":["net = b + w1·x1 + w2·x2 = 0 + (−0.5)×1 + 0×1 = −0.5","output = 0, as net < 0","e = t − output = 0 − 0 = 0","w = (0, −0.5, 0), no change"]},"replay":"http://localhost/?setup=%7B%22data%22:%7B%22x%22:%5B%5B-1,3%5D,%5B2,1%5D,%5B0,-1%5D,%5B1,1%5D%5D,%22y%22:%5B1,0,1,0%5D%7D,%22learners%22:%5B%7B%22rate%22:0.25,%22weights%22:%5B-0.5,0.5,-1%5D,%22coding%22:%220%2F1%22%7D%5D%7D&step=12"},"hint":{"gradable":true,"score":0.9167,"first_error":{"step":12,"field":"weights"},"rows":[{"step":1,"correct":true},{"step":2,"correct":true},{"step":3,"correct":true},{"step":4,"correct":true},{"step":5,"correct":true},{"step":6,"correct":true},{"step":7,"correct":true},{"step":8,"correct":true},{"step":9,"correct":true},{"step":10,"correct":true},{"step":11,"correct":true},{"step":12,"correct":false,"cells":["w2"]}],"diagnoses":[],"feedback":"11 of 12 rows right, and 4 of 4 updates. Each row is marked from your own row before it.\nFirst error: step 12 (pattern #4). For w2 you have 77, which does not follow.","remarks":{"summary":"11 of 12 rows right, and 4 of 4 updates. Each row is marked from your own row before it.","error":"First error: step 12 (pattern #4). For w2 you have 77, which does not follow.","working":[]}},"file":null}');
CREATE TABLE audiences (
	watch_id VARCHAR NOT NULL,
	process VARCHAR NOT NULL,
	followers INTEGER NOT NULL,
	expires_at BIGINT NOT NULL,
	PRIMARY KEY (watch_id, process)
);
CREATE TABLE datasets (
	"key" VARCHAR NOT NULL,
	size BIGINT NOT NULL,
	content BLOB NOT NULL,
	PRIMARY KEY ("key")
);
INSERT INTO "datasets" VALUES('5191aea393bf9e277c1a584d4932c692',47,X'7801AB56AA50B28A8E36D033D001E2581D30CB10CC02925031100B2416ABA35409540D550C92040BD7020032D30FC7');
INSERT INTO "datasets" VALUES('83300b7bf8ae1530ce38d2dff22648f7',86,X'7801658C410E80300804FFD233DD806DADFA15C23F34C6BFBB35BD79621832DCE94C877B4197ACD8423C2F58455189058D54865498F0B2938D68689366C5562A8C52A18C7A84A48BAFED5B95C5D0BF19CF0B81801C9A');
INSERT INTO "datasets" VALUES('11361644bf41e0ee701ea71c77ea73a4',92,X'78016D8DCB0D80300C4377E939B5927E28B04A953D4088DD71AB1E39E5C9F6539E7085B3F78C2651B1BBF498B089A210332A298F5061C2E6201BD150172D8BAE14184385526A93AA4443AAEE126EBEB15929ED31F9BDFE7E68F21FEB');
INSERT INTO "datasets" VALUES('367a9bfb05ff0aa639b4ffc8f2ffe426',64,X'7801AB56AA50B28A8E36D43388D589360293C67AA6B1B13A4A954071033D531D433D23531DB08C52496271B6929552516A7A516A7171667E9E522D001B7811DA');
CREATE TABLE enrolments (
	assignment_id VARCHAR NOT NULL,
	place INTEGER NOT NULL,
	ticket VARCHAR NOT NULL,
	student JSON NOT NULL,
	is_claimed BOOLEAN NOT NULL,
	extension BIGINT,
	PRIMARY KEY (assignment_id, place),
	FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE,
	UNIQUE (ticket)
);
INSERT INTO "enrolments" VALUES('homework-1',0,'ticket-ann','["ann", "", "", [], 1]','1',NULL);
INSERT INTO "enrolments" VALUES('homework-1',1,'ticket-bo','["bo", "", "", [], 2]','1',NULL);
CREATE TABLE format (
	version INTEGER NOT NULL,
	PRIMARY KEY (version)
);
INSERT INTO "format" VALUES(3);
CREATE TABLE lectures (
	id VARCHAR NOT NULL,
	watch_id VARCHAR NOT NULL,
	public_id VARCHAR NOT NULL,
	edition BIGINT NOT NULL,
	version BIGINT NOT NULL,
	room TEXT NOT NULL,
	size BIGINT NOT NULL,
	changed_at BIGINT NOT NULL,
	content TEXT NOT NULL,
	PRIMARY KEY (id),
	UNIQUE (watch_id),
	UNIQUE (public_id)
);
INSERT INTO "lectures" VALUES('week-3','BCDFGH','public-week-3',1,7,'{"slide":3,"beat":[1,0,1,0],"adjusted":{"data":null,"rate":null,"learner":null,"aside":null,"values":{}},"asked":{"number":3,"kind":"line","choices":0,"stage":"open","earlier":null},"polls":{"0":{"number":1,"kind":"choice","choices":3,"stage":"answer","earlier":null},"2":{"number":2,"kind":"point","choices":0,"stage":"closed","earlier":null}},"count":3}',1614,1798917631,'{"title":"Week 3","slides":[{"question":"Which gate has no line?","choices":["AND","OR","XOR"],"answer":2,"replies":["One corner is easy to cut off.","So is the other.","Its classes cross."]},{"lesson":"perceptron-rule","part":"four-points","values":{}},{"collect":"Add a point"},{"setup":{"order":"listed","seed":0,"max_epochs":1000,"holdout":0.0,"standardise":false,"data":{"name":"and","noise":0.0,"seed":0},"learners":[{"rule":"perceptron","rate":0.5,"weights":[-1.0,2.0,0.5],"tie":"high","band":0.0,"threshold":0.0,"bias_input":1,"factor":1,"normalise":"none","epsilon":0.0,"timing":"pattern","arithmetic":"exact","features":"none","output":0}]},"title":"","step":0,"steps":12,"unfolded":2,"ask":[]}]}');
CREATE TABLE ledger (
	used BIGINT NOT NULL
);
INSERT INTO "ledger" VALUES(13831);
CREATE TABLE polls (
	lecture_id VARCHAR NOT NULL,
	number INTEGER NOT NULL,
	slide INTEGER NOT NULL,
	question TEXT NOT NULL,
	choices JSON NOT NULL,
	answer INTEGER,
	earlier INTEGER,
	asked_at BIGINT NOT NULL,
	PRIMARY KEY (lecture_id, number),
	FOREIGN KEY(lecture_id) REFERENCES lectures (id) ON DELETE CASCADE
);
INSERT INTO "polls" VALUES('week-3',1,0,'Which gate has no line?','["AND", "OR", "XOR"]',2,NULL,1798917631);
INSERT INTO "polls" VALUES('week-3',2,2,'Add a point','[]',NULL,NULL,1798917631);
INSERT INTO "polls" VALUES('week-3',3,3,'Step 1: Where will the line be?','[]',NULL,NULL,1798917631);
CREATE TABLE posed_problems (
	assignment_id VARCHAR NOT NULL,
	place INTEGER NOT NULL,
	number INTEGER NOT NULL,
	posed TEXT NOT NULL,
	draft JSON,
	amendment JSON,
	PRIMARY KEY (assignment_id, place, number),
	FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE
);
INSERT INTO "posed_problems" VALUES('homework-1',0,0,'{"kind":"perceptron_trace","problem":{"max_epochs":4,"data":{"x":[[-1.0,3.0],[2.0,1.0],[0.0,-1.0],[1.0,1.0]],"y":[1.0,0.0,1.0,0.0]},"learner":{"rule":"perceptron","rate":0.25,"weights":[-0.5,0.5,-1.0],"coding":"0/1","tie":"high"}},"notation":"plain","statement":"Trace the perceptron rule by hand on these patterns.\n\n pattern        x1        x2  target t\n      #1        −1         3         1\n      #2         2         1         0\n      #3         0        −1         1\n      #4         1         1         0\n\n- The weights are w = (b, w1, w2), with the bias b first; they start at (−0.5, 0.5, −1). The inputs are x = (1, x1, x2).\n- For each pattern, net = b + w1·x1 + w2·x2.\n- The targets are 0 and 1. The output is 1 if net > 0 and 0 if net < 0; at net = 0 it is 1. The error is e = t − output.\n- At each step, update at once: w ← w + η·e·x, where the rate is η = 0.25.\n- A step presents one pattern, and an epoch presents patterns #1, #2, #3, #4. Stop after the first whole epoch with no mistake, or after 4 epochs.\n\nFor each step give net, output, error, and the weights after the step. As CSV, use the header step,net,output,error,bias,w1,w2."}',NULL,NULL);
INSERT INTO "posed_problems" VALUES('homework-1',1,0,'{"kind":"perceptron_trace","problem":{"max_epochs":4,"data":{"x":[[3.0,-3.0],[1.0,1.0],[-3.0,-2.0],[-3.0,0.0]],"y":[0.0,1.0,0.0,1.0]},"learner":{"rule":"perceptron","rate":0.25,"weights":[0.5,1.0,-1.0],"coding":"0/1","tie":"high"}},"notation":"plain","statement":"Trace the perceptron rule by hand on these patterns.\n\n pattern        x1        x2  target t\n      #1         3        −3         0\n      #2         1         1         1\n      #3        −3        −2         0\n      #4        −3         0         1\n\n- The weights are w = (b, w1, w2), with the bias b first; they start at (0.5, 1, −1). The inputs are x = (1, x1, x2).\n- For each pattern, net = b + w1·x1 + w2·x2.\n- The targets are 0 and 1. The output is 1 if net > 0 and 0 if net < 0; at net = 0 it is 1. The error is e = t − output.\n- At each step, update at once: w ← w + η·e·x, where the rate is η = 0.25.\n- A step presents one pattern, and an epoch presents patterns #1, #2, #3, #4. Stop after the first whole epoch with no mistake, or after 4 epochs.\n\nFor each step give net, output, error, and the weights after the step. As CSV, use the header step,net,output,error,bias,w1,w2."}',NULL,NULL);
CREATE TABLE session_names (
	session_id VARCHAR NOT NULL,
	name VARCHAR NOT NULL,
	PRIMARY KEY (session_id),
	FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
CREATE TABLE session_runs (
	session_id VARCHAR NOT NULL,
	number INTEGER NOT NULL,
	"key" VARCHAR NOT NULL,
	left_at BIGINT NOT NULL,
	size BIGINT NOT NULL,
	data_key VARCHAR,
	extent JSON,
	settings TEXT NOT NULL,
	PRIMARY KEY (session_id, number),
	FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE,
	FOREIGN KEY(data_key) REFERENCES datasets ("key")
);
INSERT INTO "session_runs" VALUES('and',0,'055d0514d86ce98656b93ae2c99de676',0,401,'5191aea393bf9e277c1a584d4932c692','{"patterns": 4, "inputs": 2, "neurons": 1, "length": 4, "max_epochs": 1000, "shuffled": false, "size": 478}','{"order":"listed","seed":0,"max_epochs":1000,"source":{"name":"and","noise":0.0,"seed":0},"learners":[{"rule":"perceptron","rate":0.1,"weights":"zeros","tie":"high","band":0.0,"threshold":0.0,"bias_input":1,"factor":1,"normalise":"none","epsilon":0.0,"timing":"pattern","goal":0.01,"arithmetic":"exact","features":"none","output":0}],"resolved":[{"rate":0.1,"start":[0.0,0.0,0.0]}],"carried_on":false}');
INSERT INTO "session_runs" VALUES('shuffled',0,'f6cfad744c3befa4c6a6604368ca8595',21,1258,'83300b7bf8ae1530ce38d2dff22648f7','{"patterns": 8, "inputs": 2, "neurons": 4, "length": 8, "max_epochs": 1000, "shuffled": true, "size": 1396}','{"order":"shuffled","seed":7,"max_epochs":1000,"source":{"name":"separable","size":8,"noise":0.5,"seed":3},"learners":[{"rule":"perceptron","rate":0.1,"weights":"random","tie":"high","band":0.0,"threshold":0.0,"bias_input":1,"factor":1,"normalise":"none","epsilon":0.0,"timing":"pattern","goal":0.01,"arithmetic":"exact","features":"none","output":0},{"rule":"adaline","rate":null,"weights":"random","tie":"high","band":0.0,"threshold":0.0,"bias_input":1,"factor":1,"normalise":"none","epsilon":0.0,"timing":"pattern","goal":0.01,"arithmetic":"exact","features":"none","output":0},{"rule":"fixed_increment","rate":null,"weights":"zeros","tie":"mistake","band":0.2,"threshold":0.0,"bias_input":1,"factor":1,"normalise":"none","epsilon":0.0,"timing":"pattern","goal":0.01,"arithmetic":"exact","features":"quadratic","output":0},{"rule":"adaline","rate":null,"weights":"zeros","tie":"high","band":0.0,"threshold":0.0,"bias_input":1,"factor":2,"normalise":"none","epsilon":0.0,"timing":"epoch_mean","goal":0.01,"arithmetic":"exact","features":"product","output":0}],"resolved":[{"rate":0.1,"start":[0.01,0.25,0.41]},{"rate":0.02,"start":[0.01,0.25,0.41]},{"rate":1.0,"start":[0.0,0.0,0.0,0.0,0.0,0.0]},{"rate":0.02,"start":[0.0,0.0,0.0,0.0]}],"carried_on":false}');
INSERT INTO "session_runs" VALUES('shuffled',1,'4da9407de7cab385a5076d85c3155354',0,1314,'11361644bf41e0ee701ea71c77ea73a4','{"patterns": 9, "inputs": 2, "neurons": 4, "length": 9, "max_epochs": 1000, "shuffled": true, "size": 1468}','{"order":"shuffled","seed":7,"max_epochs":1000,"source":null,"learners":[{"rule":"perceptron","rate":0.1,"weights":"random","tie":"high","band":0.0,"threshold":0.0,"bias_input":1,"factor":1,"normalise":"none","epsilon":0.0,"timing":"pattern","goal":0.01,"arithmetic":"exact","features":"none","output":0},{"rule":"adaline","rate":null,"weights":"random","tie":"high","band":0.0,"threshold":0.0,"bias_input":1,"factor":1,"normalise":"none","epsilon":0.0,"timing":"pattern","goal":0.01,"arithmetic":"exact","features":"none","output":0},{"rule":"fixed_increment","rate":null,"weights":"zeros","tie":"mistake","band":0.2,"threshold":0.0,"bias_input":1,"factor":1,"normalise":"none","epsilon":0.0,"timing":"pattern","goal":0.01,"arithmetic":"exact","features":"quadratic","output":0},{"rule":"adaline","rate":null,"weights":"zeros","tie":"high","band":0.0,"threshold":0.0,"bias_input":1,"factor":2,"normalise":"none","epsilon":0.0,"timing":"epoch_mean","goal":0.01,"arithmetic":"exact","features":"product","output":0}],"resolved":[{"rate":0.1,"start":[-0.19,0.25,0.27]},{"rate":0.02,"start":[0.08987751886778919,0.23723141215070662,0.19677816325642217]},{"rate":1.0,"start":[-3.0,12.6,1.0,6.98,1.8,-1.58]},{"rate":0.02,"start":[0.037070055000000005,0.08202049050000002,0.0453107985,0.02610751995]}],"carried_on":true}');
INSERT INTO "session_runs" VALUES('regression',0,'617ec75ae58e5ae3a9f3423ddd200fbe',0,366,'367a9bfb05ff0aa639b4ffc8f2ffe426','{"patterns": 3, "inputs": 1, "neurons": 1, "length": 4, "max_epochs": 1000, "shuffled": false, "size": 438}','{"order":[2,0,1,0],"seed":0,"max_epochs":1000,"source":null,"learners":[{"rule":"adaline","rate":0.5,"weights":"zeros","tie":"high","band":0.0,"threshold":0.0,"bias_input":-1,"factor":1,"normalise":"power","epsilon":0.1,"timing":"pattern","goal":0.01,"arithmetic":"exact","features":"none","output":0}],"resolved":[{"rate":0.5,"start":[0.0,0.0]}],"carried_on":false}');
CREATE TABLE sessions (
	id VARCHAR NOT NULL,
	watch_id VARCHAR NOT NULL,
	version BIGINT NOT NULL,
	step BIGINT NOT NULL,
	run INTEGER NOT NULL,
	oldest INTEGER NOT NULL,
	newest INTEGER NOT NULL,
	changed_at BIGINT NOT NULL, phase INTEGER DEFAULT '3' NOT NULL, neuron INTEGER DEFAULT '0' NOT NULL,
	PRIMARY KEY (id),
	UNIQUE (watch_id)
);
INSERT INTO "sessions" VALUES('and','watch-and',2,24,0,0,0,1798886714,1,0);
INSERT INTO "sessions" VALUES('shuffled','watch-shuffled',4,20000,1,0,1,1798886714,3,0);
INSERT INTO "sessions" VALUES('regression','watch-regression',2,10,0,0,0,1798886715,3,0);
CREATE TABLE votes (
	lecture_id VARCHAR NOT NULL,
	poll INTEGER NOT NULL,
	voter VARCHAR NOT NULL,
	answer TEXT NOT NULL,
	PRIMARY KEY (lecture_id, poll, voter),
	FOREIGN KEY(lecture_id) REFERENCES lectures (id) ON DELETE CASCADE
);
INSERT INTO "votes" VALUES('week-3',1,'e43f318339aebe299d002759','2');
INSERT INTO "votes" VALUES('week-3',1,'9cced5ebac808e940a7ac3b8','0');
INSERT INTO "votes" VALUES('week-3',2,'8ab24876c6383bf9ce18fae3','{"x":[1.0,2.0],"y":0}');
INSERT INTO "votes" VALUES('week-3',3,'ab6c23615854683a5255424d','{"through":[[0.0,1.0],[1.0,0.0]]}');
CREATE INDEX ix_session_runs_data_key ON session_runs (data_key);
COMMIT;
