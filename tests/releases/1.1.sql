BEGIN TRANSACTION;
CREATE TABLE "auth_group" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(150) NOT NULL UNIQUE);
CREATE TABLE "auth_group_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_permission" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "content_type_id" integer NOT NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "codename" varchar(100) NOT NULL, "name" varchar(255) NOT NULL);
INSERT INTO "auth_permission" VALUES(1,1,'add_jobrun','Can add job run');
INSERT INTO "auth_permission" VALUES(2,1,'change_jobrun','Can change job run');
INSERT INTO "auth_permission" VALUES(3,1,'delete_jobrun','Can delete job run');
INSERT INTO "auth_permission" VALUES(4,1,'view_jobrun','Can view job run');
INSERT INTO "auth_permission" VALUES(5,2,'add_player','Can add player');
INSERT INTO "auth_permission" VALUES(6,2,'change_player','Can change player');
INSERT INTO "auth_permission" VALUES(7,2,'delete_player','Can delete player');
INSERT INTO "auth_permission" VALUES(8,2,'view_player','Can view player');
INSERT INTO "auth_permission" VALUES(9,3,'add_idempotencykey','Can add idempotency key');
INSERT INTO "auth_permission" VALUES(10,3,'change_idempotencykey','Can change idempotency key');
INSERT INTO "auth_permission" VALUES(11,3,'delete_idempotencykey','Can delete idempotency key');
INSERT INTO "auth_permission" VALUES(12,3,'view_idempotencykey','Can view idempotency key');
INSERT INTO "auth_permission" VALUES(13,4,'add_ratelimitcounter','Can add rate limit counter');
INSERT INTO "auth_permission" VALUES(14,4,'change_ratelimitcounter','Can change rate limit counter');
INSERT INTO "auth_permission" VALUES(15,4,'delete_ratelimitcounter','Can delete rate limit counter');
INSERT INTO "auth_permission" VALUES(16,4,'view_ratelimitcounter','Can view rate limit counter');
INSERT INTO "auth_permission" VALUES(17,6,'add_schoolclass','Can add class');
INSERT INTO "auth_permission" VALUES(18,6,'change_schoolclass','Can change class');
INSERT INTO "auth_permission" VALUES(19,6,'delete_schoolclass','Can delete class');
INSERT INTO "auth_permission" VALUES(20,6,'view_schoolclass','Can view class');
INSERT INTO "auth_permission" VALUES(21,7,'add_membership','Can add membership');
INSERT INTO "auth_permission" VALUES(22,7,'change_membership','Can change membership');
INSERT INTO "auth_permission" VALUES(23,7,'delete_membership','Can delete membership');
INSERT INTO "auth_permission" VALUES(24,7,'view_membership','Can view membership');
INSERT INTO "auth_permission" VALUES(25,8,'add_assignment','Can add assignment');
INSERT INTO "auth_permission" VALUES(26,8,'change_assignment','Can change assignment');
INSERT INTO "auth_permission" VALUES(27,8,'delete_assignment','Can delete assignment');
INSERT INTO "auth_permission" VALUES(28,8,'view_assignment','Can view assignment');
INSERT INTO "auth_permission" VALUES(29,9,'add_attempt','Can add attempt');
INSERT INTO "auth_permission" VALUES(30,9,'change_attempt','Can change attempt');
INSERT INTO "auth_permission" VALUES(31,9,'delete_attempt','Can delete attempt');
INSERT INTO "auth_permission" VALUES(32,9,'view_attempt','Can view attempt');
INSERT INTO "auth_permission" VALUES(33,10,'add_livequiz','Can add live quiz');
INSERT INTO "auth_permission" VALUES(34,10,'change_livequiz','Can change live quiz');
INSERT INTO "auth_permission" VALUES(35,10,'delete_livequiz','Can delete live quiz');
INSERT INTO "auth_permission" VALUES(36,10,'view_livequiz','Can view live quiz');
INSERT INTO "auth_permission" VALUES(37,11,'add_liveseat','Can add live seat');
INSERT INTO "auth_permission" VALUES(38,11,'change_liveseat','Can change live seat');
INSERT INTO "auth_permission" VALUES(39,11,'delete_liveseat','Can delete live seat');
INSERT INTO "auth_permission" VALUES(40,11,'view_liveseat','Can view live seat');
INSERT INTO "auth_permission" VALUES(41,12,'add_stack','Can add stack');
INSERT INTO "auth_permission" VALUES(42,12,'change_stack','Can change stack');
INSERT INTO "auth_permission" VALUES(43,12,'delete_stack','Can delete stack');
INSERT INTO "auth_permission" VALUES(44,12,'view_stack','Can view stack');
INSERT INTO "auth_permission" VALUES(45,13,'add_drillitem','Can add drill item');
INSERT INTO "auth_permission" VALUES(46,13,'change_drillitem','Can change drill item');
INSERT INTO "auth_permission" VALUES(47,13,'delete_drillitem','Can delete drill item');
INSERT INTO "auth_permission" VALUES(48,13,'view_drillitem','Can view drill item');
INSERT INTO "auth_permission" VALUES(49,14,'add_drillanswer','Can add drill answer');
INSERT INTO "auth_permission" VALUES(50,14,'change_drillanswer','Can change drill answer');
INSERT INTO "auth_permission" VALUES(51,14,'delete_drillanswer','Can delete drill answer');
INSERT INTO "auth_permission" VALUES(52,14,'view_drillanswer','Can view drill answer');
INSERT INTO "auth_permission" VALUES(53,15,'add_storedround','Can add round');
INSERT INTO "auth_permission" VALUES(54,15,'change_storedround','Can change round');
INSERT INTO "auth_permission" VALUES(55,15,'delete_storedround','Can delete round');
INSERT INTO "auth_permission" VALUES(56,15,'view_storedround','Can view round');
INSERT INTO "auth_permission" VALUES(57,16,'add_storedguess','Can add guess');
INSERT INTO "auth_permission" VALUES(58,16,'change_storedguess','Can change guess');
INSERT INTO "auth_permission" VALUES(59,16,'delete_storedguess','Can delete guess');
INSERT INTO "auth_permission" VALUES(60,16,'view_storedguess','Can view guess');
INSERT INTO "auth_permission" VALUES(61,17,'add_prediction','Can add prediction');
INSERT INTO "auth_permission" VALUES(62,17,'change_prediction','Can change prediction');
INSERT INTO "auth_permission" VALUES(63,17,'delete_prediction','Can delete prediction');
INSERT INTO "auth_permission" VALUES(64,17,'view_prediction','Can view prediction');
INSERT INTO "auth_permission" VALUES(65,18,'add_setdrill','Can add set drill');
INSERT INTO "auth_permission" VALUES(66,18,'change_setdrill','Can change set drill');
INSERT INTO "auth_permission" VALUES(67,18,'delete_setdrill','Can delete set drill');
INSERT INTO "auth_permission" VALUES(68,18,'view_setdrill','Can view set drill');
INSERT INTO "auth_permission" VALUES(69,19,'add_workout','Can add workout');
INSERT INTO "auth_permission" VALUES(70,19,'change_workout','Can change workout');
INSERT INTO "auth_permission" VALUES(71,19,'delete_workout','Can delete workout');
INSERT INTO "auth_permission" VALUES(72,19,'view_workout','Can view workout');
INSERT INTO "auth_permission" VALUES(73,20,'add_question','Can add question');
INSERT INTO "auth_permission" VALUES(74,20,'change_question','Can change question');
INSERT INTO "auth_permission" VALUES(75,20,'delete_question','Can delete question');
INSERT INTO "auth_permission" VALUES(76,20,'view_question','Can view question');
INSERT INTO "auth_permission" VALUES(77,21,'add_linkedrange','Can add linked range');
INSERT INTO "auth_permission" VALUES(78,21,'change_linkedrange','Can change linked range');
INSERT INTO "auth_permission" VALUES(79,21,'delete_linkedrange','Can delete linked range');
INSERT INTO "auth_permission" VALUES(80,21,'view_linkedrange','Can view linked range');
INSERT INTO "auth_permission" VALUES(81,22,'add_savedrange','Can add saved range');
INSERT INTO "auth_permission" VALUES(82,22,'change_savedrange','Can change saved range');
INSERT INTO "auth_permission" VALUES(83,22,'delete_savedrange','Can delete saved range');
INSERT INTO "auth_permission" VALUES(84,22,'view_savedrange','Can view saved range');
INSERT INTO "auth_permission" VALUES(85,23,'add_review','Can add review');
INSERT INTO "auth_permission" VALUES(86,23,'change_review','Can change review');
INSERT INTO "auth_permission" VALUES(87,23,'delete_review','Can delete review');
INSERT INTO "auth_permission" VALUES(88,23,'view_review','Can view review');
INSERT INTO "auth_permission" VALUES(89,24,'add_reviewedhand','Can add reviewed hand');
INSERT INTO "auth_permission" VALUES(90,24,'change_reviewedhand','Can change reviewed hand');
INSERT INTO "auth_permission" VALUES(91,24,'delete_reviewedhand','Can delete reviewed hand');
INSERT INTO "auth_permission" VALUES(92,24,'view_reviewedhand','Can view reviewed hand');
INSERT INTO "auth_permission" VALUES(93,25,'add_herodeck','Can add hero deck');
INSERT INTO "auth_permission" VALUES(94,25,'change_herodeck','Can change hero deck');
INSERT INTO "auth_permission" VALUES(95,25,'delete_herodeck','Can delete hero deck');
INSERT INTO "auth_permission" VALUES(96,25,'view_herodeck','Can view hero deck');
INSERT INTO "auth_permission" VALUES(97,26,'add_herocard','Can add hero card');
INSERT INTO "auth_permission" VALUES(98,26,'change_herocard','Can change hero card');
INSERT INTO "auth_permission" VALUES(99,26,'delete_herocard','Can delete hero card');
INSERT INTO "auth_permission" VALUES(100,26,'view_herocard','Can view hero card');
INSERT INTO "auth_permission" VALUES(101,27,'add_battle','Can add battle');
INSERT INTO "auth_permission" VALUES(102,27,'change_battle','Can change battle');
INSERT INTO "auth_permission" VALUES(103,27,'delete_battle','Can delete battle');
INSERT INTO "auth_permission" VALUES(104,27,'view_battle','Can view battle');
INSERT INTO "auth_permission" VALUES(105,28,'add_packdraft','Can add pack draft');
INSERT INTO "auth_permission" VALUES(106,28,'change_packdraft','Can change pack draft');
INSERT INTO "auth_permission" VALUES(107,28,'delete_packdraft','Can delete pack draft');
INSERT INTO "auth_permission" VALUES(108,28,'view_packdraft','Can view pack draft');
INSERT INTO "auth_permission" VALUES(109,29,'add_storedpack','Can add pack');
INSERT INTO "auth_permission" VALUES(110,29,'change_storedpack','Can change pack');
INSERT INTO "auth_permission" VALUES(111,29,'delete_storedpack','Can delete pack');
INSERT INTO "auth_permission" VALUES(112,29,'view_storedpack','Can view pack');
INSERT INTO "auth_permission" VALUES(113,30,'add_match','Can add match');
INSERT INTO "auth_permission" VALUES(114,30,'change_match','Can change match');
INSERT INTO "auth_permission" VALUES(115,30,'delete_match','Can delete match');
INSERT INTO "auth_permission" VALUES(116,30,'view_match','Can view match');
INSERT INTO "auth_permission" VALUES(117,31,'add_matchrecord','Can add match record');
INSERT INTO "auth_permission" VALUES(118,31,'change_matchrecord','Can change match record');
INSERT INTO "auth_permission" VALUES(119,31,'delete_matchrecord','Can delete match record');
INSERT INTO "auth_permission" VALUES(120,31,'view_matchrecord','Can view match record');
INSERT INTO "auth_permission" VALUES(121,32,'add_matchround','Can add match round');
INSERT INTO "auth_permission" VALUES(122,32,'change_matchround','Can change match round');
INSERT INTO "auth_permission" VALUES(123,32,'delete_matchround','Can delete match round');
INSERT INTO "auth_permission" VALUES(124,32,'view_matchround','Can view match round');
INSERT INTO "auth_permission" VALUES(125,33,'add_seat','Can add seat');
INSERT INTO "auth_permission" VALUES(126,33,'change_seat','Can change seat');
INSERT INTO "auth_permission" VALUES(127,33,'delete_seat','Can delete seat');
INSERT INTO "auth_permission" VALUES(128,33,'view_seat','Can view seat');
INSERT INTO "auth_permission" VALUES(129,34,'add_packsnapshot','Can add pack snapshot');
INSERT INTO "auth_permission" VALUES(130,34,'change_packsnapshot','Can change pack snapshot');
INSERT INTO "auth_permission" VALUES(131,34,'delete_packsnapshot','Can delete pack snapshot');
INSERT INTO "auth_permission" VALUES(132,34,'view_packsnapshot','Can view pack snapshot');
INSERT INTO "auth_permission" VALUES(133,35,'add_rating','Can add rating');
INSERT INTO "auth_permission" VALUES(134,35,'change_rating','Can change rating');
INSERT INTO "auth_permission" VALUES(135,35,'delete_rating','Can delete rating');
INSERT INTO "auth_permission" VALUES(136,35,'view_rating','Can view rating');
INSERT INTO "auth_permission" VALUES(137,36,'add_ratedgame','Can add rated game');
INSERT INTO "auth_permission" VALUES(138,36,'change_ratedgame','Can change rated game');
INSERT INTO "auth_permission" VALUES(139,36,'delete_ratedgame','Can delete rated game');
INSERT INTO "auth_permission" VALUES(140,36,'view_ratedgame','Can view rated game');
INSERT INTO "auth_permission" VALUES(141,37,'add_photo','Can add photo');
INSERT INTO "auth_permission" VALUES(142,37,'change_photo','Can change photo');
INSERT INTO "auth_permission" VALUES(143,37,'delete_photo','Can delete photo');
INSERT INTO "auth_permission" VALUES(144,37,'view_photo','Can view photo');
INSERT INTO "auth_permission" VALUES(145,38,'add_picture','Can add picture');
INSERT INTO "auth_permission" VALUES(146,38,'change_picture','Can change picture');
INSERT INTO "auth_permission" VALUES(147,38,'delete_picture','Can delete picture');
INSERT INTO "auth_permission" VALUES(148,38,'view_picture','Can view picture');
INSERT INTO "auth_permission" VALUES(149,39,'add_tournament','Can add tournament');
INSERT INTO "auth_permission" VALUES(150,39,'change_tournament','Can change tournament');
INSERT INTO "auth_permission" VALUES(151,39,'delete_tournament','Can delete tournament');
INSERT INTO "auth_permission" VALUES(152,39,'view_tournament','Can view tournament');
INSERT INTO "auth_permission" VALUES(153,40,'add_entrant','Can add entrant');
INSERT INTO "auth_permission" VALUES(154,40,'change_entrant','Can change entrant');
INSERT INTO "auth_permission" VALUES(155,40,'delete_entrant','Can delete entrant');
INSERT INTO "auth_permission" VALUES(156,40,'view_entrant','Can view entrant');
INSERT INTO "auth_permission" VALUES(157,41,'add_pairing','Can add pairing');
INSERT INTO "auth_permission" VALUES(158,41,'change_pairing','Can change pairing');
INSERT INTO "auth_permission" VALUES(159,41,'delete_pairing','Can delete pairing');
INSERT INTO "auth_permission" VALUES(160,41,'view_pairing','Can view pairing');
INSERT INTO "auth_permission" VALUES(161,42,'add_invitation','Can add invitation');
INSERT INTO "auth_permission" VALUES(162,42,'change_invitation','Can change invitation');
INSERT INTO "auth_permission" VALUES(163,42,'delete_invitation','Can delete invitation');
INSERT INTO "auth_permission" VALUES(164,42,'view_invitation','Can view invitation');
INSERT INTO "auth_permission" VALUES(165,43,'add_logentry','Can add log entry');
INSERT INTO "auth_permission" VALUES(166,43,'change_logentry','Can change log entry');
INSERT INTO "auth_permission" VALUES(167,43,'delete_logentry','Can delete log entry');
INSERT INTO "auth_permission" VALUES(168,43,'view_logentry','Can view log entry');
INSERT INTO "auth_permission" VALUES(169,44,'add_permission','Can add permission');
INSERT INTO "auth_permission" VALUES(170,44,'change_permission','Can change permission');
INSERT INTO "auth_permission" VALUES(171,44,'delete_permission','Can delete permission');
INSERT INTO "auth_permission" VALUES(172,44,'view_permission','Can view permission');
INSERT INTO "auth_permission" VALUES(173,45,'add_group','Can add group');
INSERT INTO "auth_permission" VALUES(174,45,'change_group','Can change group');
INSERT INTO "auth_permission" VALUES(175,45,'delete_group','Can delete group');
INSERT INTO "auth_permission" VALUES(176,45,'view_group','Can view group');
INSERT INTO "auth_permission" VALUES(177,46,'add_contenttype','Can add content type');
INSERT INTO "auth_permission" VALUES(178,46,'change_contenttype','Can change content type');
INSERT INTO "auth_permission" VALUES(179,46,'delete_contenttype','Can delete content type');
INSERT INTO "auth_permission" VALUES(180,46,'view_contenttype','Can view content type');
INSERT INTO "auth_permission" VALUES(181,47,'add_session','Can add session');
INSERT INTO "auth_permission" VALUES(182,47,'change_session','Can change session');
INSERT INTO "auth_permission" VALUES(183,47,'delete_session','Can delete session');
INSERT INTO "auth_permission" VALUES(184,47,'view_session','Can view session');
INSERT INTO "auth_permission" VALUES(185,48,'add_accessattempt','Can add access attempt');
INSERT INTO "auth_permission" VALUES(186,48,'change_accessattempt','Can change access attempt');
INSERT INTO "auth_permission" VALUES(187,48,'delete_accessattempt','Can delete access attempt');
INSERT INTO "auth_permission" VALUES(188,48,'view_accessattempt','Can view access attempt');
INSERT INTO "auth_permission" VALUES(189,49,'add_accesslog','Can add access log');
INSERT INTO "auth_permission" VALUES(190,49,'change_accesslog','Can change access log');
INSERT INTO "auth_permission" VALUES(191,49,'delete_accesslog','Can delete access log');
INSERT INTO "auth_permission" VALUES(192,49,'view_accesslog','Can view access log');
INSERT INTO "auth_permission" VALUES(193,50,'add_accessfailurelog','Can add access failure');
INSERT INTO "auth_permission" VALUES(194,50,'change_accessfailurelog','Can change access failure');
INSERT INTO "auth_permission" VALUES(195,50,'delete_accessfailurelog','Can delete access failure');
INSERT INTO "auth_permission" VALUES(196,50,'view_accessfailurelog','Can view access failure');
INSERT INTO "auth_permission" VALUES(197,51,'add_accessattemptexpiration','Can add access attempt expiration');
INSERT INTO "auth_permission" VALUES(198,51,'change_accessattemptexpiration','Can change access attempt expiration');
INSERT INTO "auth_permission" VALUES(199,51,'delete_accessattemptexpiration','Can delete access attempt expiration');
INSERT INTO "auth_permission" VALUES(200,51,'view_accessattemptexpiration','Can view access attempt expiration');
CREATE TABLE "axes_accessattempt" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "get_data" text NOT NULL, "post_data" text NOT NULL, "failures_since_start" integer unsigned NOT NULL CHECK ("failures_since_start" >= 0));
CREATE TABLE "axes_accessattemptexpiration" ("access_attempt_id" integer NOT NULL PRIMARY KEY REFERENCES "axes_accessattempt" ("id") DEFERRABLE INITIALLY DEFERRED, "expires_at" datetime NOT NULL);
CREATE TABLE "axes_accessfailurelog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "locked_out" bool NOT NULL);
CREATE TABLE "axes_accesslog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "logout_time" datetime NULL, "session_hash" varchar(64) NOT NULL);
CREATE TABLE "classes_assignment" ("id" char(32) NOT NULL PRIMARY KEY, "title" varchar(80) NOT NULL, "activity" varchar(10) NOT NULL, "plan" text NOT NULL CHECK ((JSON_VALID("plan") OR "plan" IS NULL)), "same_cards" bool NOT NULL, "seed" varchar(32) NOT NULL, "due" datetime NULL, "attempts_allowed" smallint unsigned NOT NULL CHECK ("attempts_allowed" >= 0), "created" datetime NOT NULL, "school_class_id" char(32) NOT NULL REFERENCES "classes_schoolclass" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "classes_assignment" VALUES('92d6bdb0d2084fc6a6abe0224c236c81','Three cards','round','{"kind": "blind", "cards": ["3H", "4C", "9S"]}',1,'9e0256c3ed573609974fbdfb35ad37c6',NULL,1,'2026-12-31 09:55:40.871599','fa095c65c8404fa9967e4c3dabf3583b');
INSERT INTO "classes_assignment" VALUES('f1c062ccab644f0799ceeaca0479de4f','Three cards','round','{"kind": "blind", "cards": ["3H", "4C", "9S"]}',1,'5ad2114a396047ec72568d8b11ae834d',NULL,1,'2026-12-31 09:55:40.988245','d925f3b23a644509bac080572b67a6c7');
CREATE TABLE "classes_attempt" ("id" char(32) NOT NULL PRIMARY KEY, "number" smallint unsigned NOT NULL CHECK ("number" >= 0), "out_of" smallint unsigned NOT NULL CHECK ("out_of" >= 0), "created" datetime NOT NULL, "assignment_id" char(32) NOT NULL REFERENCES "classes_assignment" ("id") DEFERRABLE INITIALLY DEFERRED, "drill_id" char(32) NULL UNIQUE REFERENCES "game_setdrill" ("id") DEFERRABLE INITIALLY DEFERRED, "membership_id" bigint NOT NULL REFERENCES "classes_membership" ("id") DEFERRABLE INITIALLY DEFERRED, "predict_id" char(32) NULL UNIQUE REFERENCES "game_prediction" ("id") DEFERRABLE INITIALLY DEFERRED, "round_id" char(32) NULL UNIQUE REFERENCES "game_storedround" ("id") DEFERRABLE INITIALLY DEFERRED, "workout_id" char(32) NULL UNIQUE REFERENCES "poker_workout" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_attempt_per_number" UNIQUE ("assignment_id", "membership_id", "number"));
INSERT INTO "classes_attempt" VALUES('2d91dd05d6d849bf990c2057f19c11b6',1,3,'2026-12-31 09:55:40.872635','92d6bdb0d2084fc6a6abe0224c236c81',NULL,1,NULL,'8558da6bfd2748b8bf9e9cf43e0af9de',NULL);
INSERT INTO "classes_attempt" VALUES('dcf42ad7557f4e65b4da7b8980455a0b',1,3,'2026-12-31 09:55:40.989135','f1c062ccab644f0799ceeaca0479de4f',NULL,2,NULL,'6ba793c9df9a4d0e9ead115176adbbe2',NULL);
CREATE TABLE "classes_livequiz" ("id" char(32) NOT NULL PRIMARY KEY, "title" varchar(80) NOT NULL, "activity" varchar(10) NOT NULL, "plan" text NOT NULL CHECK ((JSON_VALID("plan") OR "plan" IS NULL)), "seed" varchar(32) NOT NULL, "questions" text NOT NULL CHECK ((JSON_VALID("questions") OR "questions" IS NULL)), "step" smallint unsigned NOT NULL CHECK ("step" >= 0), "stepped_at" datetime NOT NULL, "is_running" bool NOT NULL, "created" datetime NOT NULL, "assignment_id" char(32) NULL UNIQUE REFERENCES "classes_assignment" ("id") DEFERRABLE INITIALLY DEFERRED, "school_class_id" char(32) NOT NULL REFERENCES "classes_schoolclass" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "classes_livequiz" VALUES('9d22abb3b65a40de9f456b8c4372957a','Live: Predict','predict','{"algorithms": ["insertion"], "size": 4, "questions": 3}','a67df91a3fce9a2ff795942e1fd3f7e0','[{"heading": "Insertion sort", "text": "What happens next?", "choices": [["1", "Compare 8\u2665 and 10\u2660"], ["2", "Swap 10\u2660 and 6\u2660"], ["3", "Swap 8\u2665 and 10\u2660"], ["4", "Compare 10\u2660 and 6\u2660"]], "solution": "1", "explanation": "Take 10\u2660. The cards to its left are in order. Compare 8\u2665 and 10\u2660.", "stored": {"after": 1, "text": "What happens next?", "options": ["Compare 8\u2665 and 10\u2660", "Swap 10\u2660 and 6\u2660", "Swap 8\u2665 and 10\u2660", "Compare 10\u2660 and 6\u2660"], "answer": 0, "actions": ["compare", "swap", "swap", "compare"], "algorithm": "insertion", "cards": "8H 10S 6S 2D", "until": 2, "reason": "Take 10\u2660. The cards to its left are in order. Compare 8\u2665 and 10\u2660."}}, {"heading": "Insertion sort", "text": "10\u2660 and 6\u2660 are compared. What is the next operation?", "choices": [["1", "Swap 8\u2665 and 6\u2660"], ["2", "Compare 10\u2660 and 6\u2660"], ["3", "Compare 8\u2665 and 6\u2660"], ["4", "Swap 10\u2660 and 6\u2660"]], "solution": "4", "explanation": "10\u2660 is higher than 6\u2660, so 6\u2660 must go further left. Swap 10\u2660 and 6\u2660.", "stored": {"after": 4, "text": "10\u2660 and 6\u2660 are compared. What is the next operation?", "options": ["Swap 8\u2665 and 6\u2660", "Compare 10\u2660 and 6\u2660", "Compare 8\u2665 and 6\u2660", "Swap 10\u2660 and 6\u2660"], "answer": 3, "actions": ["swap", "compare", "compare", "swap"], "algorithm": "insertion", "cards": "8H 10S 6S 2D", "until": 5, "reason": "10\u2660 is higher than 6\u2660, so 6\u2660 must go further left. Swap 10\u2660 and 6\u2660."}}, {"heading": "Insertion sort", "text": "6\u2660 and 2\u2666 are compared. What is the next operation?", "choices": [["1", "Compare 6\u2660 and 2\u2666"], ["2", "Swap 8\u2665 and 2\u2666"], ["3", "Compare 8\u2665 and 2\u2666"], ["4", "Swap 6\u2660 and 2\u2666"]], "solution": "4", "explanation": "6\u2660 is higher than 2\u2666, so 2\u2666 must go further left. Swap 6\u2660 and 2\u2666.", "stored": {"after": 14, "text": "6\u2660 and 2\u2666 are compared. What is the next operation?", "options": ["Compare 6\u2660 and 2\u2666", "Swap 8\u2665 and 2\u2666", "Compare 8\u2665 and 2\u2666", "Swap 6\u2660 and 2\u2666"], "answer": 3, "actions": ["compare", "swap", "compare", "swap"], "algorithm": "insertion", "cards": "8H 10S 6S 2D", "until": 15, "reason": "6\u2660 is higher than 2\u2666, so 2\u2666 must go further left. Swap 6\u2660 and 2\u2666."}}]',0,'2026-12-31 09:55:40.873134',0,'2026-12-31 09:55:40.873145',NULL,'fa095c65c8404fa9967e4c3dabf3583b');
INSERT INTO "classes_livequiz" VALUES('28e44f70027d4e5fb665fe809db0fa9a','Live: Predict','predict','{"algorithms": ["insertion"], "size": 4, "questions": 3}','35ff10b4de9e2ce9039a91ae65f30b70','[{"heading": "Insertion sort", "text": "What happens next?", "choices": [["1", "Compare 8\u2665 and 10\u2660"], ["2", "Swap 10\u2660 and 6\u2660"], ["3", "Swap 8\u2665 and 10\u2660"], ["4", "Compare 10\u2660 and 6\u2660"]], "solution": "1", "explanation": "Take 10\u2660. The cards to its left are in order. Compare 8\u2665 and 10\u2660.", "stored": {"after": 1, "text": "What happens next?", "options": ["Compare 8\u2665 and 10\u2660", "Swap 10\u2660 and 6\u2660", "Swap 8\u2665 and 10\u2660", "Compare 10\u2660 and 6\u2660"], "answer": 0, "actions": ["compare", "swap", "swap", "compare"], "algorithm": "insertion", "cards": "8H 10S 6S 2D", "until": 2, "reason": "Take 10\u2660. The cards to its left are in order. Compare 8\u2665 and 10\u2660."}}, {"heading": "Insertion sort", "text": "10\u2660 and 6\u2660 are compared. What is the next operation?", "choices": [["1", "Swap 8\u2665 and 6\u2660"], ["2", "Compare 10\u2660 and 6\u2660"], ["3", "Compare 8\u2665 and 6\u2660"], ["4", "Swap 10\u2660 and 6\u2660"]], "solution": "4", "explanation": "10\u2660 is higher than 6\u2660, so 6\u2660 must go further left. Swap 10\u2660 and 6\u2660.", "stored": {"after": 4, "text": "10\u2660 and 6\u2660 are compared. What is the next operation?", "options": ["Swap 8\u2665 and 6\u2660", "Compare 10\u2660 and 6\u2660", "Compare 8\u2665 and 6\u2660", "Swap 10\u2660 and 6\u2660"], "answer": 3, "actions": ["swap", "compare", "compare", "swap"], "algorithm": "insertion", "cards": "8H 10S 6S 2D", "until": 5, "reason": "10\u2660 is higher than 6\u2660, so 6\u2660 must go further left. Swap 10\u2660 and 6\u2660."}}, {"heading": "Insertion sort", "text": "6\u2660 and 2\u2666 are compared. What is the next operation?", "choices": [["1", "Compare 6\u2660 and 2\u2666"], ["2", "Swap 8\u2665 and 2\u2666"], ["3", "Compare 8\u2665 and 2\u2666"], ["4", "Swap 6\u2660 and 2\u2666"]], "solution": "4", "explanation": "6\u2660 is higher than 2\u2666, so 2\u2666 must go further left. Swap 6\u2660 and 2\u2666.", "stored": {"after": 14, "text": "6\u2660 and 2\u2666 are compared. What is the next operation?", "options": ["Compare 6\u2660 and 2\u2666", "Swap 8\u2665 and 2\u2666", "Compare 8\u2665 and 2\u2666", "Swap 6\u2660 and 2\u2666"], "answer": 3, "actions": ["compare", "swap", "compare", "swap"], "algorithm": "insertion", "cards": "8H 10S 6S 2D", "until": 15, "reason": "6\u2660 is higher than 2\u2666, so 2\u2666 must go further left. Swap 6\u2660 and 2\u2666."}}]',1,'2026-12-31 09:55:40.989582',1,'2026-12-31 09:55:40.989592',NULL,'d925f3b23a644509bac080572b67a6c7');
CREATE TABLE "classes_liveseat" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "answers" text NOT NULL CHECK ((JSON_VALID("answers") OR "answers" IS NULL)), "created" datetime NOT NULL, "membership_id" bigint NOT NULL REFERENCES "classes_membership" ("id") DEFERRABLE INITIALLY DEFERRED, "quiz_id" char(32) NOT NULL REFERENCES "classes_livequiz" ("id") DEFERRABLE INITIALLY DEFERRED, "missed" smallint unsigned NOT NULL CHECK ("missed" >= 0), CONSTRAINT "one_live_seat_per_pupil" UNIQUE ("quiz_id", "membership_id"));
INSERT INTO "classes_liveseat" VALUES(1,'{}','2026-12-31 09:55:40.873669',1,'9d22abb3b65a40de9f456b8c4372957a',0);
INSERT INTO "classes_liveseat" VALUES(2,'{}','2026-12-31 09:55:40.990097',2,'28e44f70027d4e5fb665fe809db0fa9a',0);
CREATE TABLE "classes_membership" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "player_id" char(32) NOT NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED, "school_class_id" char(32) NOT NULL REFERENCES "classes_schoolclass" ("id") DEFERRABLE INITIALLY DEFERRED, "public_id" char(32) NOT NULL UNIQUE, "name" varchar(64) NOT NULL, "name_key" text NOT NULL, "card_code" varchar(14) NULL UNIQUE, "browser" varchar(16) NOT NULL, CONSTRAINT "one_place_per_player" UNIQUE ("school_class_id", "player_id"), CONSTRAINT "one_place_per_name" UNIQUE ("school_class_id", "name_key"));
INSERT INTO "classes_membership" VALUES(1,'2026-12-31 09:55:40.862185','8a9d12961040466a8bce7d022f8b329f','fa095c65c8404fa9967e4c3dabf3583b','c7d335569f98403681c0d508ef35f972','Pupil 3','pupil 3','ZBBQ-3NZX-SF2D','');
INSERT INTO "classes_membership" VALUES(2,'2026-12-31 09:55:40.979492','9b7e88ba1d4040e38aa9b40527f687c4','d925f3b23a644509bac080572b67a6c7','991a48c8534f4b28b51f58528a285b29','Pupil 4','pupil 4','9WWN-JDZB-5C9H','');
CREATE TABLE "classes_schoolclass" ("id" char(32) NOT NULL PRIMARY KEY, "name" varchar(80) NOT NULL, "join_code" varchar(9) NOT NULL UNIQUE, "is_open" bool NOT NULL, "created" datetime NOT NULL);
INSERT INTO "classes_schoolclass" VALUES('fa095c65c8404fa9967e4c3dabf3583b','7B','HP8K-6C46',1,'2026-12-31 09:55:40.860774');
INSERT INTO "classes_schoolclass" VALUES('d925f3b23a644509bac080572b67a6c7','7B','VSV6-D57V',1,'2026-12-31 09:55:40.978191');
CREATE TABLE "classes_schoolclass_teachers" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "schoolclass_id" char(32) NOT NULL REFERENCES "classes_schoolclass" ("id") DEFERRABLE INITIALLY DEFERRED, "player_id" char(32) NOT NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "classes_schoolclass_teachers" VALUES(1,'fa095c65c8404fa9967e4c3dabf3583b','e563cb5bf83146cdb8375b1b41dde504');
INSERT INTO "classes_schoolclass_teachers" VALUES(2,'d925f3b23a644509bac080572b67a6c7','eb9968ce544f437ba9dda096e2e4bcc3');
CREATE TABLE "django_admin_log" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "object_id" text NULL, "object_repr" varchar(200) NOT NULL, "action_flag" smallint unsigned NOT NULL CHECK ("action_flag" >= 0), "change_message" text NOT NULL, "content_type_id" integer NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" char(32) NOT NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED, "action_time" datetime NOT NULL);
CREATE TABLE "django_content_type" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app_label" varchar(100) NOT NULL, "model" varchar(100) NOT NULL);
INSERT INTO "django_content_type" VALUES(1,'site','jobrun');
INSERT INTO "django_content_type" VALUES(2,'players','player');
INSERT INTO "django_content_type" VALUES(3,'players','idempotencykey');
INSERT INTO "django_content_type" VALUES(4,'players','ratelimitcounter');
INSERT INTO "django_content_type" VALUES(5,'players','playersession');
INSERT INTO "django_content_type" VALUES(6,'classes','schoolclass');
INSERT INTO "django_content_type" VALUES(7,'classes','membership');
INSERT INTO "django_content_type" VALUES(8,'classes','assignment');
INSERT INTO "django_content_type" VALUES(9,'classes','attempt');
INSERT INTO "django_content_type" VALUES(10,'classes','livequiz');
INSERT INTO "django_content_type" VALUES(11,'classes','liveseat');
INSERT INTO "django_content_type" VALUES(12,'game','stack');
INSERT INTO "django_content_type" VALUES(13,'game','drillitem');
INSERT INTO "django_content_type" VALUES(14,'game','drillanswer');
INSERT INTO "django_content_type" VALUES(15,'game','storedround');
INSERT INTO "django_content_type" VALUES(16,'game','storedguess');
INSERT INTO "django_content_type" VALUES(17,'game','prediction');
INSERT INTO "django_content_type" VALUES(18,'game','setdrill');
INSERT INTO "django_content_type" VALUES(19,'poker','workout');
INSERT INTO "django_content_type" VALUES(20,'poker','question');
INSERT INTO "django_content_type" VALUES(21,'poker','linkedrange');
INSERT INTO "django_content_type" VALUES(22,'poker','savedrange');
INSERT INTO "django_content_type" VALUES(23,'poker','review');
INSERT INTO "django_content_type" VALUES(24,'poker','reviewedhand');
INSERT INTO "django_content_type" VALUES(25,'trumps','herodeck');
INSERT INTO "django_content_type" VALUES(26,'trumps','herocard');
INSERT INTO "django_content_type" VALUES(27,'trumps','battle');
INSERT INTO "django_content_type" VALUES(28,'trumps','packdraft');
INSERT INTO "django_content_type" VALUES(29,'trumps','storedpack');
INSERT INTO "django_content_type" VALUES(30,'trumps','match');
INSERT INTO "django_content_type" VALUES(31,'trumps','matchrecord');
INSERT INTO "django_content_type" VALUES(32,'trumps','matchround');
INSERT INTO "django_content_type" VALUES(33,'trumps','seat');
INSERT INTO "django_content_type" VALUES(34,'trumps','packsnapshot');
INSERT INTO "django_content_type" VALUES(35,'trumps','rating');
INSERT INTO "django_content_type" VALUES(36,'trumps','ratedgame');
INSERT INTO "django_content_type" VALUES(37,'trumps','photo');
INSERT INTO "django_content_type" VALUES(38,'trumps','picture');
INSERT INTO "django_content_type" VALUES(39,'trumps','tournament');
INSERT INTO "django_content_type" VALUES(40,'trumps','entrant');
INSERT INTO "django_content_type" VALUES(41,'trumps','pairing');
INSERT INTO "django_content_type" VALUES(42,'trumps','invitation');
INSERT INTO "django_content_type" VALUES(43,'admin','logentry');
INSERT INTO "django_content_type" VALUES(44,'auth','permission');
INSERT INTO "django_content_type" VALUES(45,'auth','group');
INSERT INTO "django_content_type" VALUES(46,'contenttypes','contenttype');
INSERT INTO "django_content_type" VALUES(47,'sessions','session');
INSERT INTO "django_content_type" VALUES(48,'axes','accessattempt');
INSERT INTO "django_content_type" VALUES(49,'axes','accesslog');
INSERT INTO "django_content_type" VALUES(50,'axes','accessfailurelog');
INSERT INTO "django_content_type" VALUES(51,'axes','accessattemptexpiration');
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
INSERT INTO "django_migrations" VALUES(1,'contenttypes','0001_initial','2026-12-31 09:55:14.881199');
INSERT INTO "django_migrations" VALUES(2,'contenttypes','0002_remove_content_type_name','2026-12-31 09:55:14.886390');
INSERT INTO "django_migrations" VALUES(3,'auth','0001_initial','2026-12-31 09:55:14.894563');
INSERT INTO "django_migrations" VALUES(4,'auth','0002_alter_permission_name_max_length','2026-12-31 09:55:14.899036');
INSERT INTO "django_migrations" VALUES(5,'auth','0003_alter_user_email_max_length','2026-12-31 09:55:14.902443');
INSERT INTO "django_migrations" VALUES(6,'auth','0004_alter_user_username_opts','2026-12-31 09:55:14.905750');
INSERT INTO "django_migrations" VALUES(7,'auth','0005_alter_user_last_login_null','2026-12-31 09:55:14.908938');
INSERT INTO "django_migrations" VALUES(8,'auth','0006_require_contenttypes_0002','2026-12-31 09:55:14.909411');
INSERT INTO "django_migrations" VALUES(9,'auth','0007_alter_validators_add_error_messages','2026-12-31 09:55:14.912564');
INSERT INTO "django_migrations" VALUES(10,'auth','0008_alter_user_username_max_length','2026-12-31 09:55:14.915723');
INSERT INTO "django_migrations" VALUES(11,'auth','0009_alter_user_last_name_max_length','2026-12-31 09:55:14.918876');
INSERT INTO "django_migrations" VALUES(12,'auth','0010_alter_group_name_max_length','2026-12-31 09:55:14.922965');
INSERT INTO "django_migrations" VALUES(13,'auth','0011_update_proxy_permissions','2026-12-31 09:55:14.927312');
INSERT INTO "django_migrations" VALUES(14,'auth','0012_alter_user_first_name_max_length','2026-12-31 09:55:14.930516');
INSERT INTO "django_migrations" VALUES(15,'players','0001_initial','2026-12-31 09:55:14.942190');
INSERT INTO "django_migrations" VALUES(16,'admin','0001_initial','2026-12-31 09:55:14.948490');
INSERT INTO "django_migrations" VALUES(17,'admin','0002_logentry_remove_auto_add','2026-12-31 09:55:14.956732');
INSERT INTO "django_migrations" VALUES(18,'admin','0003_logentry_add_action_flag_choices','2026-12-31 09:55:14.962258');
INSERT INTO "django_migrations" VALUES(19,'axes','0001_initial','2026-12-31 09:55:14.965114');
INSERT INTO "django_migrations" VALUES(20,'axes','0002_auto_20151217_2044','2026-12-31 09:55:14.994349');
INSERT INTO "django_migrations" VALUES(21,'axes','0003_auto_20160322_0929','2026-12-31 09:55:15.067251');
INSERT INTO "django_migrations" VALUES(22,'axes','0004_auto_20181024_1538','2026-12-31 09:55:15.075909');
INSERT INTO "django_migrations" VALUES(23,'axes','0005_remove_accessattempt_trusted','2026-12-31 09:55:15.080318');
INSERT INTO "django_migrations" VALUES(24,'axes','0006_remove_accesslog_trusted','2026-12-31 09:55:15.084150');
INSERT INTO "django_migrations" VALUES(25,'axes','0007_alter_accessattempt_unique_together','2026-12-31 09:55:15.094437');
INSERT INTO "django_migrations" VALUES(26,'axes','0008_accessfailurelog','2026-12-31 09:55:15.096602');
INSERT INTO "django_migrations" VALUES(27,'axes','0009_add_session_hash','2026-12-31 09:55:15.100441');
INSERT INTO "django_migrations" VALUES(28,'axes','0010_accessattemptexpiration','2026-12-31 09:55:15.102879');
INSERT INTO "django_migrations" VALUES(29,'poker','0001_initial','2026-12-31 09:55:15.129920');
INSERT INTO "django_migrations" VALUES(30,'poker','0002_workout_game','2026-12-31 09:55:15.156229');
INSERT INTO "django_migrations" VALUES(31,'poker','0003_ranges','2026-12-31 09:55:15.166051');
INSERT INTO "django_migrations" VALUES(32,'poker','0004_reviews','2026-12-31 09:55:15.207128');
INSERT INTO "django_migrations" VALUES(33,'poker','0005_set_workouts','2026-12-31 09:55:15.228375');
INSERT INTO "django_migrations" VALUES(34,'game','0001_initial','2026-12-31 09:55:15.366621');
INSERT INTO "django_migrations" VALUES(35,'game','0002_timed_guesses_and_practice_misses','2026-12-31 09:55:15.383299');
INSERT INTO "django_migrations" VALUES(36,'game','0003_pegs','2026-12-31 09:55:15.409916');
INSERT INTO "django_migrations" VALUES(37,'game','0004_group_size','2026-12-31 09:55:15.427399');
INSERT INTO "django_migrations" VALUES(38,'game','0005_quizzes','2026-12-31 09:55:15.476573');
INSERT INTO "django_migrations" VALUES(39,'classes','0001_initial','2026-12-31 09:55:15.494992');
INSERT INTO "django_migrations" VALUES(40,'classes','0002_teachers_and_names','2026-12-31 09:55:15.713016');
INSERT INTO "django_migrations" VALUES(41,'classes','0003_unique_names','2026-12-31 09:55:15.747987');
INSERT INTO "django_migrations" VALUES(42,'classes','0004_set_work','2026-12-31 09:55:15.811260');
INSERT INTO "django_migrations" VALUES(43,'classes','0005_live_quizzes','2026-12-31 09:55:15.879543');
INSERT INTO "django_migrations" VALUES(44,'classes','0006_latecomers','2026-12-31 09:55:15.892025');
INSERT INTO "django_migrations" VALUES(45,'game','0006_offline_training','2026-12-31 09:55:16.047693');
INSERT INTO "django_migrations" VALUES(46,'sessions','0001_initial','2026-12-31 09:55:16.050083');
INSERT INTO "django_migrations" VALUES(47,'players','0002_clearer_names','2026-12-31 09:55:16.145594');
INSERT INTO "django_migrations" VALUES(48,'players','0003_session_owners','2026-12-31 09:55:16.169262');
INSERT INTO "django_migrations" VALUES(49,'players','0004_forget_deleted_players','2026-12-31 09:55:16.218851');
INSERT INTO "django_migrations" VALUES(50,'players','0005_replayed_headers','2026-12-31 09:55:16.234104');
INSERT INTO "django_migrations" VALUES(51,'players','0006_pupils','2026-12-31 09:55:16.254511');
INSERT INTO "django_migrations" VALUES(52,'site','0001_initial','2026-12-31 09:55:16.256390');
INSERT INTO "django_migrations" VALUES(53,'trumps','0001_initial','2026-12-31 09:55:16.423738');
INSERT INTO "django_migrations" VALUES(54,'trumps','0002_packs','2026-12-31 09:55:16.472278');
INSERT INTO "django_migrations" VALUES(55,'trumps','0003_matches','2026-12-31 09:55:16.671747');
INSERT INTO "django_migrations" VALUES(56,'trumps','0004_pack_snapshots','2026-12-31 09:55:16.710998');
INSERT INTO "django_migrations" VALUES(57,'trumps','0005_share_pack_copies','2026-12-31 09:55:16.741594');
INSERT INTO "django_migrations" VALUES(58,'trumps','0006_drop_pack_copies','2026-12-31 09:55:16.803162');
INSERT INTO "django_migrations" VALUES(59,'trumps','0007_draft_corrections','2026-12-31 09:55:16.822229');
INSERT INTO "django_migrations" VALUES(60,'trumps','0008_fair_deals','2026-12-31 09:55:16.855691');
INSERT INTO "django_migrations" VALUES(61,'trumps','0009_ratings','2026-12-31 09:55:17.029253');
INSERT INTO "django_migrations" VALUES(62,'trumps','0010_pictures','2026-12-31 09:55:17.065279');
INSERT INTO "django_migrations" VALUES(63,'trumps','0011_reading_packs','2026-12-31 09:55:17.221041');
INSERT INTO "django_migrations" VALUES(64,'trumps','0012_tournaments','2026-12-31 09:55:17.791289');
INSERT INTO "django_migrations" VALUES(65,'trumps','0013_draft_albums','2026-12-31 09:55:17.819342');
INSERT INTO "django_migrations" VALUES(66,'trumps','0014_invitations','2026-12-31 09:55:17.857328');
INSERT INTO "django_migrations" VALUES(67,'trumps','0015_unrated_class_games','2026-12-31 09:55:17.868126');
INSERT INTO "django_migrations" VALUES(68,'trumps','0016_pass_and_play','2026-12-31 09:55:17.961344');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
INSERT INTO "django_session" VALUES('hbsi4kylcut5jxh9rwzqbmglta8rdv09','.eJxVzDkOwjAQheG7uCaWx-OVkp4zRDMem7AokbJUiLujSCmgfv_33qqnbR36balzfxd1VtUHLOy5awmhc6FIxwlj5xnYgUj1xqnTL2MqzzruVh403iZdpnGd76z3RB_roq-T1NflaP8OBlqGXRfIIYtNWGrjUk0m38AiozdE0BCd8ZQjWEclCIKQxJRSlgSRLavPFx-KQWY:1xjCsn:LdA4WPOMMmUbbOzubuZfEBAwAVkUkZhila_M3CYKiQs','2028-01-01 09:55:41.083537');
CREATE TABLE "game_drillanswer" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(20) NOT NULL, "answer" varchar(3) NOT NULL, "stack_name" varchar(60) NOT NULL, "response" varchar(3) NOT NULL, "milliseconds" integer unsigned NULL CHECK ("milliseconds" >= 0), "rating" varchar(5) NOT NULL, "practice" bool NOT NULL, "day" date NOT NULL, "created" datetime NOT NULL, "player_id" char(32) NOT NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED, "stack_id" char(32) NULL REFERENCES "game_stack" ("id") DEFERRABLE INITIALLY DEFERRED, "logged_id" char(32) NULL, "recited" bool NOT NULL, "prompt" varchar(20) NOT NULL);
INSERT INTO "game_drillanswer" VALUES(1,'position_to_card','4C','Opener','4C',900,'good',0,'2026-01-01','2026-12-31 09:55:40.857757','e563cb5bf83146cdb8375b1b41dde504','778d64344ebc4bed897f300ef26e94a8',NULL,0,'1');
INSERT INTO "game_drillanswer" VALUES(2,'position_to_card','4C','Opener','4C',900,'good',0,'2026-01-01','2026-12-31 09:55:40.975324','eb9968ce544f437ba9dda096e2e4bcc3','909aee08601947458381876b5fcce803',NULL,0,'1');
CREATE TABLE "game_drillitem" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(20) NOT NULL, "answer" varchar(3) NOT NULL, "active" bool NOT NULL, "due_on" date NOT NULL, "ask_at" datetime NULL, "state" smallint unsigned NOT NULL CHECK ("state" >= 0), "step" smallint unsigned NULL CHECK ("step" >= 0), "stability" real NULL, "difficulty" real NULL, "reviewed_on" date NULL, "streak" integer unsigned NOT NULL CHECK ("streak" >= 0), "stack_id" char(32) NOT NULL REFERENCES "game_stack" ("id") DEFERRABLE INITIALLY DEFERRED, "taught" bool NOT NULL, "prompt" varchar(20) NOT NULL, CONSTRAINT "one_schedule_per_fact" UNIQUE ("stack_id", "kind", "prompt", "answer"));
INSERT INTO "game_drillitem" VALUES(1,'position_to_card','4C',1,'2026-01-01',NULL,1,0,NULL,NULL,NULL,0,'778d64344ebc4bed897f300ef26e94a8',1,'1');
INSERT INTO "game_drillitem" VALUES(2,'position_to_card','4C',1,'2026-01-01',NULL,1,0,NULL,NULL,NULL,0,'909aee08601947458381876b5fcce803',1,'1');
CREATE TABLE "game_prediction" ("id" char(32) NOT NULL PRIMARY KEY, "questions" text NOT NULL CHECK ((JSON_VALID("questions") OR "questions" IS NULL)), "responses" text NOT NULL CHECK ((JSON_VALID("responses") OR "responses" IS NULL)), "answered" smallint unsigned NOT NULL CHECK ("answered" >= 0), "number_correct" smallint unsigned NOT NULL CHECK ("number_correct" >= 0), "created" datetime NOT NULL, "finished_at" datetime NULL, "player_id" char(32) NOT NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "game_prediction" VALUES('8ceb67297c3249b9810159755c7ab8f4','[{"after": 2, "text": "3\u2666 and 6\u2665 are compared. What is the next operation?", "options": ["Swap 6\u2665 and J\u2665", "Compare J\u2665 and 4\u2660", "Swap 3\u2666 and 6\u2665", "Compare 6\u2665 and J\u2665"], "answer": 3, "actions": ["swap", "compare", "swap", "compare"], "algorithm": "insertion", "cards": "3D 6H JH 4S", "until": 4, "reason": "3\u2666 is lower than 6\u2665, so 6\u2665 has found its place. Take J\u2665. The cards to its left are in order. Compare 6\u2665 and J\u2665."}, {"after": 6, "text": "J\u2665 and 4\u2660 are compared. What is the next operation?", "options": ["Compare 6\u2665 and 4\u2660", "Compare J\u2665 and 4\u2660", "Swap 6\u2665 and 4\u2660", "Swap J\u2665 and 4\u2660"], "answer": 3, "actions": ["compare", "compare", "swap", "swap"], "algorithm": "insertion", "cards": "3D 6H JH 4S", "until": 7, "reason": "J\u2665 is higher than 4\u2660, so 4\u2660 must go further left. Swap J\u2665 and 4\u2660."}, {"after": 8, "text": "6\u2665 and 4\u2660 are compared. What is the next operation?", "options": ["Swap 3\u2666 and 4\u2660", "Compare 6\u2665 and 4\u2660", "Swap 6\u2665 and 4\u2660", "Compare 3\u2666 and 4\u2660"], "answer": 2, "actions": ["swap", "compare", "swap", "compare"], "algorithm": "insertion", "cards": "3D 6H JH 4S", "until": 9, "reason": "6\u2665 is higher than 4\u2660, so 4\u2660 must go further left. Swap 6\u2665 and 4\u2660."}]','[]',0,0,'2026-12-31 09:55:40.874114',NULL,'e563cb5bf83146cdb8375b1b41dde504');
INSERT INTO "game_prediction" VALUES('57d709a1d7a249e3a1de2c6d55a17544','[{"after": 2, "text": "3\u2666 and 6\u2665 are compared. What is the next operation?", "options": ["Swap 6\u2665 and J\u2665", "Compare J\u2665 and 4\u2660", "Swap 3\u2666 and 6\u2665", "Compare 6\u2665 and J\u2665"], "answer": 3, "actions": ["swap", "compare", "swap", "compare"], "algorithm": "insertion", "cards": "3D 6H JH 4S", "until": 4, "reason": "3\u2666 is lower than 6\u2665, so 6\u2665 has found its place. Take J\u2665. The cards to its left are in order. Compare 6\u2665 and J\u2665."}, {"after": 6, "text": "J\u2665 and 4\u2660 are compared. What is the next operation?", "options": ["Compare 6\u2665 and 4\u2660", "Compare J\u2665 and 4\u2660", "Swap 6\u2665 and 4\u2660", "Swap J\u2665 and 4\u2660"], "answer": 3, "actions": ["compare", "compare", "swap", "swap"], "algorithm": "insertion", "cards": "3D 6H JH 4S", "until": 7, "reason": "J\u2665 is higher than 4\u2660, so 4\u2660 must go further left. Swap J\u2665 and 4\u2660."}, {"after": 8, "text": "6\u2665 and 4\u2660 are compared. What is the next operation?", "options": ["Swap 3\u2666 and 4\u2660", "Compare 6\u2665 and 4\u2660", "Swap 6\u2665 and 4\u2660", "Compare 3\u2666 and 4\u2660"], "answer": 2, "actions": ["swap", "compare", "swap", "compare"], "algorithm": "insertion", "cards": "3D 6H JH 4S", "until": 9, "reason": "6\u2665 is higher than 4\u2660, so 4\u2660 must go further left. Swap 6\u2665 and 4\u2660."}]','[]',0,0,'2026-12-31 09:55:40.990518',NULL,'eb9968ce544f437ba9dda096e2e4bcc3');
CREATE TABLE "game_setdrill" ("id" char(32) NOT NULL PRIMARY KEY, "questions" text NOT NULL CHECK ((JSON_VALID("questions") OR "questions" IS NULL)), "responses" text NOT NULL CHECK ((JSON_VALID("responses") OR "responses" IS NULL)), "answered" smallint unsigned NOT NULL CHECK ("answered" >= 0), "number_correct" smallint unsigned NOT NULL CHECK ("number_correct" >= 0), "created" datetime NOT NULL, "finished_at" datetime NULL, "stack_name" varchar(60) NOT NULL, "player_id" char(32) NOT NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "game_setdrill" VALUES('7211366460a145ac8c65bbdbe0474dfc','[{"kind": "card_to_position", "prompt": "4C", "answer": "1", "position": 1}, {"kind": "position_to_card", "prompt": "1", "answer": "4C", "position": 1}, {"kind": "card_to_position", "prompt": "QH", "answer": "2", "position": 2}]','[]',0,0,'2026-12-31 09:55:40.874536',NULL,'Opener','e563cb5bf83146cdb8375b1b41dde504');
INSERT INTO "game_setdrill" VALUES('3fa937fbfee543d1a420c1fa427f0d49','[{"kind": "card_to_position", "prompt": "4C", "answer": "1", "position": 1}, {"kind": "position_to_card", "prompt": "1", "answer": "4C", "position": 1}, {"kind": "card_to_position", "prompt": "QH", "answer": "2", "position": 2}]','[]',0,0,'2026-12-31 09:55:40.990932',NULL,'Opener','eb9968ce544f437ba9dda096e2e4bcc3');
CREATE TABLE "game_stack" ("id" char(32) NOT NULL PRIMARY KEY, "published" varchar(20) NOT NULL, "name" varchar(60) NOT NULL, "codes" text NOT NULL, "turn" integer unsigned NOT NULL CHECK ("turn" >= 0), "created" datetime NOT NULL, "player_id" char(32) NOT NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED, "pegs" text NOT NULL CHECK ((JSON_VALID("pegs") OR "pegs" IS NULL)), "pegs_changed" datetime NULL, "earlier_orders" text NOT NULL CHECK ((JSON_VALID("earlier_orders") OR "earlier_orders" IS NULL)), "schedule_cleared" datetime NULL);
INSERT INTO "game_stack" VALUES('778d64344ebc4bed897f300ef26e94a8','','Opener','4C QH 10D AS 7H 2S',0,'2026-12-31 09:55:40.856279','e563cb5bf83146cdb8375b1b41dde504','{}',NULL,'[]',NULL);
INSERT INTO "game_stack" VALUES('909aee08601947458381876b5fcce803','','Opener','4C QH 10D AS 7H 2S',0,'2026-12-31 09:55:40.973962','eb9968ce544f437ba9dda096e2e4bcc3','{}',NULL,'[]',NULL);
CREATE TABLE "game_storedguess" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "position" smallint unsigned NOT NULL CHECK ("position" >= 0), "response" varchar(60) NOT NULL, "named" varchar(3) NOT NULL, "card" varchar(3) NOT NULL, "correct" bool NOT NULL, "round_id" char(32) NOT NULL REFERENCES "game_storedround" ("id") DEFERRABLE INITIALLY DEFERRED, "milliseconds" integer unsigned NULL CHECK ("milliseconds" >= 0), CONSTRAINT "one_guess_per_position" UNIQUE ("round_id", "position"));
INSERT INTO "game_storedguess" VALUES(1,1,'3H','3H','3H',1,'ee7761cfc890420da8c9d482a35463fc',NULL);
INSERT INTO "game_storedguess" VALUES(2,1,'3H','3H','3H',1,'2971718a7cbc48afb51f320a2ee2cbc2',NULL);
CREATE TABLE "game_storedround" ("id" char(32) NOT NULL PRIMARY KEY, "kind" varchar(10) NOT NULL, "codes" text NOT NULL, "size" smallint unsigned NOT NULL CHECK ("size" >= 0), "dealt" bool NOT NULL, "guessed" smallint unsigned NOT NULL CHECK ("guessed" >= 0), "number_correct" smallint unsigned NOT NULL CHECK ("number_correct" >= 0), "study_seconds" real NULL, "stack_name" varchar(60) NOT NULL, "first" smallint unsigned NULL CHECK ("first" >= 0), "last" smallint unsigned NULL CHECK ("last" >= 0), "cut" smallint unsigned NULL CHECK ("cut" >= 0), "cut_card" varchar(3) NOT NULL, "created" datetime NOT NULL, "finished_at" datetime NULL, "player_id" char(32) NOT NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED, "stack_id" char(32) NULL REFERENCES "game_stack" ("id") DEFERRABLE INITIALLY DEFERRED, "group_size" smallint unsigned NOT NULL CHECK ("group_size" >= 0), "secret" bool NOT NULL, "backwards" bool NOT NULL);
INSERT INTO "game_storedround" VALUES('8558da6bfd2748b8bf9e9cf43e0af9de','blind','3H 4C 9S',3,0,0,0,NULL,'',NULL,NULL,NULL,'','2026-12-31 09:55:40.872173',NULL,'8a9d12961040466a8bce7d022f8b329f',NULL,1,1,0);
INSERT INTO "game_storedround" VALUES('ee7761cfc890420da8c9d482a35463fc','blind','3H 4C 5D',3,0,1,1,NULL,'',NULL,NULL,NULL,'','2026-12-31 09:55:40.875041',NULL,'e563cb5bf83146cdb8375b1b41dde504',NULL,1,0,0);
INSERT INTO "game_storedround" VALUES('6ba793c9df9a4d0e9ead115176adbbe2','blind','3H 4C 9S',3,0,0,0,NULL,'',NULL,NULL,NULL,'','2026-12-31 09:55:40.988781',NULL,'9b7e88ba1d4040e38aa9b40527f687c4',NULL,1,1,0);
INSERT INTO "game_storedround" VALUES('2971718a7cbc48afb51f320a2ee2cbc2','blind','3H 4C 5D',3,0,1,1,NULL,'',NULL,NULL,NULL,'','2026-12-31 09:55:40.991375',NULL,'eb9968ce544f437ba9dda096e2e4bcc3',NULL,1,0,0);
CREATE TABLE "players_idempotencykey" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" varchar(255) NOT NULL, "fingerprint" varchar(64) NOT NULL, "status" smallint unsigned NOT NULL CHECK ("status" >= 0), "body" text NOT NULL, "created" datetime NOT NULL, "player_id" char(32) NOT NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED, "headers" text NULL CHECK ((JSON_VALID("headers") OR "headers" IS NULL)), CONSTRAINT "one_answer_per_key" UNIQUE ("player_id", "key"));
INSERT INTO "players_idempotencykey" VALUES(1,'778d6434-4ebc-4bed-897f-300ef26e94a8','',0,'','2026-12-31 09:55:40.860175','e563cb5bf83146cdb8375b1b41dde504',NULL);
INSERT INTO "players_idempotencykey" VALUES(2,'909aee08-6019-4745-8381-876b5fcce803','',0,'','2026-12-31 09:55:40.977572','eb9968ce544f437ba9dda096e2e4bcc3',NULL);
CREATE TABLE "players_player" ("password" varchar(128) NOT NULL, "last_login" datetime NULL, "is_superuser" bool NOT NULL, "id" char(32) NOT NULL PRIMARY KEY, "username" varchar(64) NULL UNIQUE, "username_key" text NULL UNIQUE, "nickname" varchar(64) NOT NULL, "birthdate" date NULL, "email" varchar(254) NOT NULL, "player_id_hash" varchar(64) NULL UNIQUE, "time_zone" varchar(64) NOT NULL, "is_active" bool NOT NULL, "is_staff" bool NOT NULL, "created" datetime NOT NULL, "last_seen" datetime NOT NULL, "is_pupil" bool NOT NULL);
INSERT INTO "players_player" VALUES('md5$dG3aXh5x5oM3B8mcsne7OT$07af73e02b74e864827cbd192a0f9af1','2026-12-31 09:55:41.083101',0,'e563cb5bf83146cdb8375b1b41dde504','Zoë','zoë','','1990-01-01','player@example.com','14a4ac3736823fb2a0d6849ac4e61e74e1cdc3e578166ff97f0b4fc8f926f0cc','Europe/Madrid',1,0,'2026-12-31 09:55:40.855846','2026-12-31 09:55:40.855850',0);
INSERT INTO "players_player" VALUES('md5$xtYAQZrvNSThaT7gE7DoOb$b06b9307022ed98729d9235777e4289c',NULL,0,'58ae6bfacdef4634843d19004a1a3dfe','player19','player19','','1990-01-01','player@example.com',NULL,'UTC',1,0,'2026-12-31 09:55:40.856868','2026-12-31 09:55:40.856872',0);
INSERT INTO "players_player" VALUES('!xLTI1oBgRltLGup8kRW3hlD6Lb1RTbUh02Jv5ZMM',NULL,0,'8a9d12961040466a8bce7d022f8b329f',NULL,NULL,'Pupil 3',NULL,'',NULL,'UTC',1,0,'2026-12-31 09:55:40.861789','2026-12-31 09:55:40.861792',1);
INSERT INTO "players_player" VALUES('md5$G4UEO3zyNaOGGWuUqBgFEf$f9d950b1f04f34a778a57d07413dc0b5',NULL,0,'1280ad6fa295456dbb35e6b994d50e43','player21','player21','','1990-01-01','player@example.com',NULL,'UTC',1,0,'2026-12-31 09:55:40.890943','2026-12-31 09:55:40.890946',0);
INSERT INTO "players_player" VALUES('md5$vUWP3XWT8hSaDAFCPbFf25$f5914bbf1a717485f6d46d1d142f84b7',NULL,0,'7559dd260e364e80ba3cb2f1ecf271d3','player22','player22','','1990-01-01','player@example.com',NULL,'UTC',1,0,'2026-12-31 09:55:40.965959','2026-12-31 09:55:40.965962',0);
INSERT INTO "players_player" VALUES('!mfGy8G2XXpdDKT8oBWbcEwYfY5x9jPP4pzWLwYCJ',NULL,0,'eb9968ce544f437ba9dda096e2e4bcc3',NULL,NULL,'Guest 23',NULL,'',NULL,'UTC',1,0,'2026-12-31 09:55:40.973562','2026-12-31 09:55:40.973566',0);
INSERT INTO "players_player" VALUES('md5$3VCAIoT4342JbvkzPFx5kt$a95ea270b631e42c8644ab16b727974c',NULL,0,'8f0315c45184404c9b960e0d64f6fc3d','player24','player24','','1990-01-01','player@example.com',NULL,'UTC',1,0,'2026-12-31 09:55:40.974536','2026-12-31 09:55:40.974539',0);
INSERT INTO "players_player" VALUES('!noLd3OqA7wmKyEV86xZM1dGYAnrbhCcLQV8cvnaq',NULL,0,'9b7e88ba1d4040e38aa9b40527f687c4',NULL,NULL,'Pupil 4',NULL,'',NULL,'UTC',1,0,'2026-12-31 09:55:40.979124','2026-12-31 09:55:40.979126',1);
INSERT INTO "players_player" VALUES('md5$80eHolgRkpAitQs0bzcDSu$b2bab41195e6bdb55f41d9c0c9ad747c',NULL,0,'9b79cd2dff0a4038916a268aef35d03b','player26','player26','','1990-01-01','player@example.com',NULL,'UTC',1,0,'2026-12-31 09:55:41.007176','2026-12-31 09:55:41.007179',0);
INSERT INTO "players_player" VALUES('md5$RUUhM7E3aTj0Tp5wlFXZJp$c4486b54a36cbbf8bc68dabedb1f6b9b',NULL,0,'51be7fa5d78d444b9efbf73a8095ad4a','player27','player27','','1990-01-01','player@example.com',NULL,'UTC',1,0,'2026-12-31 09:55:41.077268','2026-12-31 09:55:41.077271',0);
CREATE TABLE "players_player_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "player_id" char(32) NOT NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "players_player_user_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "player_id" char(32) NOT NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "players_playersession" ("session_id" varchar(40) NOT NULL PRIMARY KEY REFERENCES "django_session" ("session_key") DEFERRABLE INITIALLY DEFERRED, "player_id" char(32) NOT NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "players_playersession" VALUES('hbsi4kylcut5jxh9rwzqbmglta8rdv09','e563cb5bf83146cdb8375b1b41dde504');
CREATE TABLE "players_ratelimitcounter" ("key" varchar(100) NOT NULL PRIMARY KEY, "used" integer unsigned NOT NULL CHECK ("used" >= 0), "expires" datetime NOT NULL);
INSERT INTO "players_ratelimitcounter" VALUES('778d6434-4ebc-4bed-897f-300ef26e94a8',0,'2026-12-31 09:55:40.860434');
INSERT INTO "players_ratelimitcounter" VALUES('909aee08-6019-4745-8381-876b5fcce803',0,'2026-12-31 09:55:40.977877');
CREATE TABLE "poker_linkedrange" ("key" varchar(24) NOT NULL PRIMARY KEY, "text" text NOT NULL, "last_used" datetime NOT NULL);
INSERT INTO "poker_linkedrange" VALUES('~00000000000000000000003','TT+, AQs+','2026-12-31 09:55:40.858204');
INSERT INTO "poker_linkedrange" VALUES('~00000000000000000000004','TT+, AQs+','2026-12-31 09:55:40.975738');
CREATE TABLE "poker_question" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "position" smallint unsigned NOT NULL CHECK ("position" >= 0), "case" varchar(20) NOT NULL, "hands" text NOT NULL CHECK ((JSON_VALID("hands") OR "hands" IS NULL)), "board" varchar(20) NOT NULL, "asked" datetime NOT NULL, "response" varchar(20) NOT NULL, "solution" varchar(20) NOT NULL, "correct" bool NULL, "explanation" text NOT NULL, "seconds" real NULL, "workout_id" char(32) NOT NULL REFERENCES "poker_workout" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_question_per_place" UNIQUE ("workout_id", "position"));
INSERT INTO "poker_question" VALUES(1,1,'kicker_plays','["KD 8D", "QH 4H"]','9C 7S 5H 5S 3C','2026-12-31 09:55:40.876203','','',NULL,'',NULL,'c686ddb8f4e74f2f8ef7f9b962a05341');
INSERT INTO "poker_question" VALUES(2,1,'kicker_plays','["KD 8D", "QH 4H"]','9C 7S 5H 5S 3C','2026-12-31 09:55:40.992457','','',NULL,'',NULL,'d996f7cf9443422b9f5f273154d235eb');
CREATE TABLE "poker_review" ("id" char(32) NOT NULL PRIMARY KEY, "name" varchar(100) NOT NULL, "is_whole" bool NOT NULL, "digest" varchar(64) NOT NULL, "size" integer unsigned NOT NULL CHECK ("size" >= 0), "ticket" char(32) NULL, "found" integer unsigned NOT NULL CHECK ("found" >= 0), "done" integer unsigned NOT NULL CHECK ("done" >= 0), "hand_count" integer unsigned NOT NULL CHECK ("hand_count" >= 0), "differences" integer unsigned NOT NULL CHECK ("differences" >= 0), "skipped" text NOT NULL CHECK ((JSON_VALID("skipped") OR "skipped" IS NULL)), "totals" text NOT NULL CHECK ((JSON_VALID("totals") OR "totals" IS NULL)), "created" datetime NOT NULL, "updated" datetime NOT NULL, "player_id" char(32) NOT NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "poker_review" VALUES('7722604e3cfa499cbfec3a673466fc3b','Pasted hands',1,'5c83b277c052fd414eb2b848618a823405d571c9aaad29fd5d891a8a53b0338a',4090,NULL,3,3,3,0,'[]','[[["USD", ""], [[0, 0, 0], [1, -5000, 2939], [2, -4200, 3739], [3, -1700, 3859]]]]','2026-12-31 09:55:40.879771','2026-12-31 09:55:40.887134','e563cb5bf83146cdb8375b1b41dde504');
INSERT INTO "poker_review" VALUES('08653e25a8714797b97ae37e367f7a3f','Pasted hands',1,'1d5f76728d80a2d9df580113a8d19d4996982fc0e11847fe07b89e32321ea7db',4090,NULL,3,3,3,0,'[]','[[["USD", ""], [[0, 0, 0], [1, -5000, 2939], [2, -4200, 3739], [3, -1700, 3859]]]]','2026-12-31 09:55:40.995850','2026-12-31 09:55:41.003329','eb9968ce544f437ba9dda096e2e4bcc3');
CREATE TABLE "poker_reviewedhand" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "site" varchar(20) NOT NULL, "site_id" varchar(40) NOT NULL, "game" varchar(20) NOT NULL, "played" varchar(19) NOT NULL, "stakes" varchar(40) NOT NULL, "currency" varchar(4) NOT NULL, "tournament" varchar(40) NOT NULL, "pot" bigint NOT NULL, "big_blind" bigint NOT NULL, "pot_order" bigint NOT NULL, "winners" text NOT NULL CHECK ((JSON_VALID("winners") OR "winners" IS NULL)), "site_pot" bigint NOT NULL, "site_winners" text NOT NULL CHECK ((JSON_VALID("site_winners") OR "site_winners" IS NULL)), "agrees" bool NOT NULL, "is_all_in" bool NOT NULL, "is_showdown" bool NOT NULL, "is_repeat" bool NOT NULL, "hero" text NOT NULL, "cards" varchar(24) NOT NULL, "board" varchar(20) NOT NULL, "winnings" bigint NULL, "adjusted_winnings" bigint NULL, "text" text NOT NULL, "review_id" char(32) NOT NULL REFERENCES "poker_review" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_hand_per_number" UNIQUE ("review_id", "number"));
INSERT INTO "poker_reviewedhand" VALUES(1,1,'PokerStars','08b917b0d1','holdem','2026-03-14 20:01:00','$0.25/$0.50','USD','',11200,50,4479999999,'["Otter", "Heron"]',11200,'["Otter", "Heron"]',1,1,1,0,'Hero','AH KH','KD 9H 4H 2C QS',-5000,2939,'PokerStars Hand #08b917b0d1: Hold''em No Limit ($0.25/$0.50 USD) - 2026/03/14 20:01:00 ET
Table ''Example'' 6-max Seat #1 is the button
Seat 1: Hero ($50 in chips)
Seat 2: Otter ($12 in chips)
Seat 3: Heron ($60 in chips)
Otter: posts small blind $0.25
Heron: posts big blind $0.50
*** HOLE CARDS ***
Dealt to Hero [Ah Kh]
Hero: raises $1 to $1.50
Otter: calls $1.25
Heron: calls $1
*** FLOP *** [Kd 9h 4h]
Otter: bets $10.50 and is all-in
Heron: raises $48 to $58.50 and is all-in
Hero: calls $48.50 and is all-in
Uncalled bet ($10) returned to Heron
*** TURN *** [Kd 9h 4h] [2c]
*** RIVER *** [Kd 9h 4h 2c] [Qs]
*** SHOW DOWN ***
Heron: shows [Ks Qd] (two pair, Kings and Queens)
Hero: shows [Ah Kh] (a pair of Kings)
Heron collected $75 from side pot
Otter: shows [9c 9d] (three of a kind, Nines)
Otter collected $35 from main pot
*** SUMMARY ***
Total pot $112 Main pot $35. Side pot $75. | Rake $2
Board [Kd 9h 4h 2c Qs]
Seat 1: Hero (button) showed [Ah Kh] and lost with a pair of Kings
Seat 2: Otter (small blind) showed [9c 9d] and won ($35) with three of a kind, Nines
Seat 3: Heron (big blind) showed [Ks Qd] and won ($75) with two pair, Kings and Queens','7722604e3cfa499cbfec3a673466fc3b');
INSERT INTO "poker_reviewedhand" VALUES(2,2,'PokerStars','08b917b0d2','holdem','2026-03-14 20:03:00','$0.25/$0.50','USD','',1725,50,689999998,'["Hero"]',1725,'["Hero"]',1,0,0,0,'Hero','8S 7S','9S 6D 2C 10H',800,800,'PokerStars Hand #08b917b0d2: Hold''em No Limit ($0.25/$0.50 USD) - 2026/03/14 20:03:00 ET
Table ''Example'' 6-max Seat #2 is the button
Seat 1: Hero ($50 in chips)
Seat 2: Otter ($35 in chips)
Seat 3: Heron ($85 in chips)
Heron: posts small blind $0.25
Hero: posts big blind $0.50
*** HOLE CARDS ***
Dealt to Hero [8s 7s]
Otter: raises $1 to $1.50
Heron: folds
Hero: calls $1
*** FLOP *** [9s 6d 2c]
Hero: checks
Otter: bets $2
Hero: calls $2
*** TURN *** [9s 6d 2c] [Th]
Hero: checks
Otter: bets $5
Hero: raises $11 to $16
Otter: folds
Uncalled bet ($11) returned to Hero
Hero collected $16.50 from pot
*** SUMMARY ***
Total pot $17.25 | Rake $0.75
Board [9s 6d 2c Th]
Seat 1: Hero (big blind) collected ($16.50)
Seat 2: Otter (button) folded on the Turn
Seat 3: Heron (small blind) folded before Flop','7722604e3cfa499cbfec3a673466fc3b');
INSERT INTO "poker_reviewedhand" VALUES(3,3,'PokerStars','08b917b0d3','holdem','2026-03-14 20:05:00','$0.25/$0.50','USD','',5300,50,2119999997,'["Hero"]',5300,'["Hero"]',1,1,1,0,'Hero','QS QD','JC 7D 3S 3C 8D',2500,120,'PokerStars Hand #08b917b0d3: Hold''em No Limit ($0.25/$0.50 USD) - 2026/03/14 20:05:00 ET
Table ''Example'' 6-max Seat #3 is the button
Seat 1: Hero ($58 in chips)
Seat 2: Otter ($26.50 in chips)
Seat 3: Heron ($84.75 in chips)
Hero: posts small blind $0.25
Otter: posts big blind $0.50
*** HOLE CARDS ***
Dealt to Hero [Qs Qd]
Heron: folds
Hero: raises $1 to $1.50
Otter: raises $25 to $26.50 and is all-in
Hero: calls $25
*** FLOP *** [Jc 7d 3s]
*** TURN *** [Jc 7d 3s] [3c]
*** RIVER *** [Jc 7d 3s 3c] [8d]
*** SHOW DOWN ***
Hero: shows [Qs Qd] (two pair, Queens and Threes)
Otter: shows [Ah Kh] (a pair of Threes)
Hero collected $51.50 from pot
*** SUMMARY ***
Total pot $53 | Rake $1.50
Board [Jc 7d 3s 3c 8d]
Seat 1: Hero (small blind) showed [Qs Qd] and won ($51.50) with two pair, Queens and Threes
Seat 2: Otter (big blind) showed [Ah Kh] and lost with a pair of Threes
Seat 3: Heron (button) folded before Flop (didn''t bet)','7722604e3cfa499cbfec3a673466fc3b');
INSERT INTO "poker_reviewedhand" VALUES(4,1,'PokerStars','1477331bc1','holdem','2026-03-14 20:01:00','$0.25/$0.50','USD','',11200,50,4479999999,'["Otter", "Heron"]',11200,'["Otter", "Heron"]',1,1,1,0,'Hero','AH KH','KD 9H 4H 2C QS',-5000,2939,'PokerStars Hand #1477331bc1: Hold''em No Limit ($0.25/$0.50 USD) - 2026/03/14 20:01:00 ET
Table ''Example'' 6-max Seat #1 is the button
Seat 1: Hero ($50 in chips)
Seat 2: Otter ($12 in chips)
Seat 3: Heron ($60 in chips)
Otter: posts small blind $0.25
Heron: posts big blind $0.50
*** HOLE CARDS ***
Dealt to Hero [Ah Kh]
Hero: raises $1 to $1.50
Otter: calls $1.25
Heron: calls $1
*** FLOP *** [Kd 9h 4h]
Otter: bets $10.50 and is all-in
Heron: raises $48 to $58.50 and is all-in
Hero: calls $48.50 and is all-in
Uncalled bet ($10) returned to Heron
*** TURN *** [Kd 9h 4h] [2c]
*** RIVER *** [Kd 9h 4h 2c] [Qs]
*** SHOW DOWN ***
Heron: shows [Ks Qd] (two pair, Kings and Queens)
Hero: shows [Ah Kh] (a pair of Kings)
Heron collected $75 from side pot
Otter: shows [9c 9d] (three of a kind, Nines)
Otter collected $35 from main pot
*** SUMMARY ***
Total pot $112 Main pot $35. Side pot $75. | Rake $2
Board [Kd 9h 4h 2c Qs]
Seat 1: Hero (button) showed [Ah Kh] and lost with a pair of Kings
Seat 2: Otter (small blind) showed [9c 9d] and won ($35) with three of a kind, Nines
Seat 3: Heron (big blind) showed [Ks Qd] and won ($75) with two pair, Kings and Queens','08653e25a8714797b97ae37e367f7a3f');
INSERT INTO "poker_reviewedhand" VALUES(5,2,'PokerStars','1477331bc2','holdem','2026-03-14 20:03:00','$0.25/$0.50','USD','',1725,50,689999998,'["Hero"]',1725,'["Hero"]',1,0,0,0,'Hero','8S 7S','9S 6D 2C 10H',800,800,'PokerStars Hand #1477331bc2: Hold''em No Limit ($0.25/$0.50 USD) - 2026/03/14 20:03:00 ET
Table ''Example'' 6-max Seat #2 is the button
Seat 1: Hero ($50 in chips)
Seat 2: Otter ($35 in chips)
Seat 3: Heron ($85 in chips)
Heron: posts small blind $0.25
Hero: posts big blind $0.50
*** HOLE CARDS ***
Dealt to Hero [8s 7s]
Otter: raises $1 to $1.50
Heron: folds
Hero: calls $1
*** FLOP *** [9s 6d 2c]
Hero: checks
Otter: bets $2
Hero: calls $2
*** TURN *** [9s 6d 2c] [Th]
Hero: checks
Otter: bets $5
Hero: raises $11 to $16
Otter: folds
Uncalled bet ($11) returned to Hero
Hero collected $16.50 from pot
*** SUMMARY ***
Total pot $17.25 | Rake $0.75
Board [9s 6d 2c Th]
Seat 1: Hero (big blind) collected ($16.50)
Seat 2: Otter (button) folded on the Turn
Seat 3: Heron (small blind) folded before Flop','08653e25a8714797b97ae37e367f7a3f');
INSERT INTO "poker_reviewedhand" VALUES(6,3,'PokerStars','1477331bc3','holdem','2026-03-14 20:05:00','$0.25/$0.50','USD','',5300,50,2119999997,'["Hero"]',5300,'["Hero"]',1,1,1,0,'Hero','QS QD','JC 7D 3S 3C 8D',2500,120,'PokerStars Hand #1477331bc3: Hold''em No Limit ($0.25/$0.50 USD) - 2026/03/14 20:05:00 ET
Table ''Example'' 6-max Seat #3 is the button
Seat 1: Hero ($58 in chips)
Seat 2: Otter ($26.50 in chips)
Seat 3: Heron ($84.75 in chips)
Hero: posts small blind $0.25
Otter: posts big blind $0.50
*** HOLE CARDS ***
Dealt to Hero [Qs Qd]
Heron: folds
Hero: raises $1 to $1.50
Otter: raises $25 to $26.50 and is all-in
Hero: calls $25
*** FLOP *** [Jc 7d 3s]
*** TURN *** [Jc 7d 3s] [3c]
*** RIVER *** [Jc 7d 3s 3c] [8d]
*** SHOW DOWN ***
Hero: shows [Qs Qd] (two pair, Queens and Threes)
Otter: shows [Ah Kh] (a pair of Threes)
Hero collected $51.50 from pot
*** SUMMARY ***
Total pot $53 | Rake $1.50
Board [Jc 7d 3s 3c 8d]
Seat 1: Hero (small blind) showed [Qs Qd] and won ($51.50) with two pair, Queens and Threes
Seat 2: Otter (big blind) showed [Ah Kh] and lost with a pair of Threes
Seat 3: Heron (button) folded before Flop (didn''t bet)','08653e25a8714797b97ae37e367f7a3f');
CREATE TABLE "poker_savedrange" ("id" char(32) NOT NULL PRIMARY KEY, "name" varchar(60) NOT NULL, "text" text NOT NULL, "created" datetime NOT NULL, "player_id" char(32) NOT NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_range_per_name" UNIQUE ("player_id", "name"));
INSERT INTO "poker_savedrange" VALUES('f2c83a335a624a759ac878fc9e2217a8','Range 3','TT+, AQs+','2026-12-31 09:55:40.876647','e563cb5bf83146cdb8375b1b41dde504');
INSERT INTO "poker_savedrange" VALUES('05e13242540b4376b3c92d679d043215','Range 4','TT+, AQs+','2026-12-31 09:55:40.992897','eb9968ce544f437ba9dda096e2e4bcc3');
CREATE TABLE "poker_workout" ("id" char(32) NOT NULL PRIMARY KEY, "drill" varchar(10) NOT NULL, "case" varchar(20) NOT NULL, "answered" smallint unsigned NOT NULL CHECK ("answered" >= 0), "number_correct" smallint unsigned NOT NULL CHECK ("number_correct" >= 0), "seconds" real NOT NULL, "created" datetime NOT NULL, "player_id" char(32) NOT NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED, "game" varchar(20) NOT NULL, "finished_at" datetime NULL, "seed" varchar(64) NOT NULL);
INSERT INTO "poker_workout" VALUES('c686ddb8f4e74f2f8ef7f9b962a05341','winner','',0,0,0.0,'2026-12-31 09:55:40.875771','e563cb5bf83146cdb8375b1b41dde504','holdem',NULL,'');
INSERT INTO "poker_workout" VALUES('d996f7cf9443422b9f5f273154d235eb','winner','',0,0,0.0,'2026-12-31 09:55:40.992068','eb9968ce544f437ba9dda096e2e4bcc3','holdem',NULL,'');
CREATE TABLE "site_jobrun" ("name" varchar(40) NOT NULL PRIMARY KEY, "started" datetime NOT NULL);
INSERT INTO "site_jobrun" VALUES('prune','2026-12-31 09:55:41.084762');
CREATE TABLE "trumps_battle" ("id" char(32) NOT NULL PRIMARY KEY, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "field" varchar(10) NOT NULL, "outcome" varchar(4) NOT NULL, "card" text NOT NULL CHECK ((JSON_VALID("card") OR "card" IS NULL)), "opponent_card" text NOT NULL CHECK ((JSON_VALID("opponent_card") OR "opponent_card" IS NULL)), "created" datetime NOT NULL, "deck_id" char(32) NOT NULL REFERENCES "trumps_herodeck" ("player_id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_battle_per_number" UNIQUE ("deck_id", "number"));
INSERT INTO "trumps_battle" VALUES('c26e93c4b01b42d1925100e8bb76f69c',1,'size','loss','{"id": "a1967989-bad5-46d5-8773-c0aaded08dd3", "name": "Nova", "strength": 3, "skill": 23, "size": 8.3, "popularity": 8.9}','{"id": "dccd764d-2779-4116-8690-6709ef9ab285", "name": "Elektra", "strength": 13, "skill": 1, "size": 10.8, "popularity": 7.5}','2026-12-31 09:55:40.889945','e563cb5bf83146cdb8375b1b41dde504');
INSERT INTO "trumps_battle" VALUES('6820c059c36f431aaeb2e3da48f93104',1,'size','loss','{"id": "f13b1ac1-1fb2-46f6-912a-74d081a0c121", "name": "Crystal", "strength": 12, "skill": 21, "size": 7.9, "popularity": 6.7}','{"id": "901fa46b-8649-448f-bb55-5fd0c7201a85", "name": "Cloak", "strength": 3, "skill": 15, "size": 9.9, "popularity": 3.3}','2026-12-31 09:55:41.006231','eb9968ce544f437ba9dda096e2e4bcc3');
CREATE TABLE "trumps_entrant" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "bot" varchar(20) NOT NULL, "withdrawn" bool NOT NULL, "away" bool NOT NULL, "created" datetime NOT NULL, "player_id" char(32) NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED, "tournament_id" char(32) NOT NULL REFERENCES "trumps_tournament" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_entrant_per_number" UNIQUE ("tournament_id", "number"), CONSTRAINT "one_entrant_per_player" UNIQUE ("tournament_id", "player_id"));
INSERT INTO "trumps_entrant" VALUES(1,1,'easy',0,0,'2026-12-31 09:55:40.911122',NULL,'bda2861c79114d0b99b25a5995e5341f');
INSERT INTO "trumps_entrant" VALUES(2,2,'hard',0,0,'2026-12-31 09:55:40.911974',NULL,'bda2861c79114d0b99b25a5995e5341f');
INSERT INTO "trumps_entrant" VALUES(3,1,'easy',0,0,'2026-12-31 09:55:41.024210',NULL,'3b7377d728a9427abd2c0481d6b3e2a4');
INSERT INTO "trumps_entrant" VALUES(4,2,'hard',0,0,'2026-12-31 09:55:41.024967',NULL,'3b7377d728a9427abd2c0481d6b3e2a4');
CREATE TABLE "trumps_herocard" ("id" char(32) NOT NULL PRIMARY KEY, "position" bigint NOT NULL, "name" varchar(40) NOT NULL, "strength" smallint unsigned NOT NULL CHECK ("strength" >= 0), "skill" smallint unsigned NOT NULL CHECK ("skill" >= 0), "size" real NOT NULL, "popularity" real NOT NULL, "deck_id" char(32) NOT NULL REFERENCES "trumps_herodeck" ("player_id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_card_per_position" UNIQUE ("deck_id", "position"));
INSERT INTO "trumps_herocard" VALUES('50e37f28f208458a8556361621681f34',-6,'Nova',6,20,10.2,9.9,'e563cb5bf83146cdb8375b1b41dde504');
INSERT INTO "trumps_herocard" VALUES('3d39ce7feb87416ca1fd83c0de22b5eb',-5,'Hulk',5,1,6.3,4.2,'e563cb5bf83146cdb8375b1b41dde504');
INSERT INTO "trumps_herocard" VALUES('b9e3fa00fc6843d6b273b17853bd4216',-4,'Ironheart',24,29,5.0,9.4,'e563cb5bf83146cdb8375b1b41dde504');
INSERT INTO "trumps_herocard" VALUES('f3e19c72f7ac4e9e9fd53113d1b689d9',-3,'X-23',47,20,10.5,2.6,'e563cb5bf83146cdb8375b1b41dde504');
INSERT INTO "trumps_herocard" VALUES('087f7ea9d4004bd4b333d22e9b7cced7',-2,'Emma Frost',25,22,6.4,4.6,'e563cb5bf83146cdb8375b1b41dde504');
INSERT INTO "trumps_herocard" VALUES('8026aad5c7ac44c599132f6f25374ca0',-1,'Ironheart',2,15,6.0,2.0,'e563cb5bf83146cdb8375b1b41dde504');
INSERT INTO "trumps_herocard" VALUES('a888a5b510d34406bd83c0ad7d44ff1e',-6,'Human Torch',19,27,9.2,3.8,'eb9968ce544f437ba9dda096e2e4bcc3');
INSERT INTO "trumps_herocard" VALUES('0e6411c414684b2bb06bba1d707ea326',-5,'Gamora',8,7,9.2,5.7,'eb9968ce544f437ba9dda096e2e4bcc3');
INSERT INTO "trumps_herocard" VALUES('20918af0a7af44019e54a8d3b677dcb9',-4,'Jessica Jones',9,25,7.2,9.1,'eb9968ce544f437ba9dda096e2e4bcc3');
INSERT INTO "trumps_herocard" VALUES('f6b92de00c6643a289c416288f0b1505',-3,'Sunspot',17,9,9.6,7.7,'eb9968ce544f437ba9dda096e2e4bcc3');
INSERT INTO "trumps_herocard" VALUES('6af6378d11d946f080c77920c32196fb',-2,'Kitty Pryde',48,0,10.3,2.7,'eb9968ce544f437ba9dda096e2e4bcc3');
INSERT INTO "trumps_herocard" VALUES('1e78ef588d2e4c47b9af3b29c19c1126',-1,'Elektra',8,0,8.7,2.0,'eb9968ce544f437ba9dda096e2e4bcc3');
CREATE TABLE "trumps_herodeck" ("wins" integer unsigned NOT NULL CHECK ("wins" >= 0), "losses" integer unsigned NOT NULL CHECK ("losses" >= 0), "draws" integer unsigned NOT NULL CHECK ("draws" >= 0), "streak" integer unsigned NOT NULL CHECK ("streak" >= 0), "best_streak" integer unsigned NOT NULL CHECK ("best_streak" >= 0), "player_id" char(32) NOT NULL PRIMARY KEY REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED, "top" bigint NOT NULL, "size" integer unsigned NOT NULL CHECK ("size" >= 0));
INSERT INTO "trumps_herodeck" VALUES(0,1,0,0,0,'e563cb5bf83146cdb8375b1b41dde504',-6,6);
INSERT INTO "trumps_herodeck" VALUES(0,1,0,0,0,'eb9968ce544f437ba9dda096e2e4bcc3',-6,6);
CREATE TABLE "trumps_invitation" ("match_id" char(32) NOT NULL PRIMARY KEY REFERENCES "trumps_match" ("id") DEFERRABLE INITIALLY DEFERRED, "code" varchar(6) NOT NULL UNIQUE, "listed_until" datetime NULL, "declined" bool NOT NULL, "created" datetime NOT NULL, "challenged_id" char(32) NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "trumps_invitation" VALUES('6ea0057f009241f5a59fc5b636e021db','000003',NULL,0,'2026-12-31 09:55:40.966781','e563cb5bf83146cdb8375b1b41dde504');
INSERT INTO "trumps_invitation" VALUES('78a84f8e2eeb4c1cbd4306539db79251','000004',NULL,0,'2026-12-31 09:55:41.078058','eb9968ce544f437ba9dda096e2e4bcc3');
CREATE TABLE "trumps_match" ("id" char(32) NOT NULL PRIMARY KEY, "pack_name" text NOT NULL, "status" varchar(8) NOT NULL, "round_limit" smallint unsigned NOT NULL CHECK ("round_limit" >= 0), "turn_seconds" integer unsigned NOT NULL CHECK ("turn_seconds" >= 0), "deadline" datetime NULL, "version" integer unsigned NOT NULL CHECK ("version" >= 0), "created" datetime NOT NULL, "table_data" text NULL CHECK ((JSON_VALID("table_data") OR "table_data" IS NULL)), "snapshot_id" varchar(64) NOT NULL REFERENCES "trumps_packsnapshot" ("digest") DEFERRABLE INITIALLY DEFERRED, "first_pick_by_lot" bool NOT NULL, "rated" bool NOT NULL, "seed" varchar(64) NOT NULL, "why_unrated" varchar(12) NOT NULL, "game" smallint unsigned NULL CHECK ("game" >= 0), "sealed" bool NOT NULL, "pairing_id" bigint NULL REFERENCES "trumps_pairing" ("id") DEFERRABLE INITIALLY DEFERRED, "previous_id" char(32) NULL UNIQUE REFERENCES "trumps_match" ("id") DEFERRABLE INITIALLY DEFERRED, "device_owner_id" char(32) NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_match_per_game" UNIQUE ("pairing_id", "game"));
INSERT INTO "trumps_match" VALUES('8ac7c2f959b742e68654d0412de2d7c2','Ladder','finished',30,60,NULL,2,'2026-12-31 09:55:40.892473','{"piles": [[], [0, 1, 2, 3, 4]], "round_limit": 30, "pot": [9, 8, 7, 6, 5], "picker": 0, "rounds_played": 0, "leaders": [1], "shown": []}','de37deefcf6cc82f60db8cb9957e506ee22432f323d397c0b74cae3191a49d33',0,0,'','pack',NULL,0,NULL,NULL,NULL);
INSERT INTO "trumps_match" VALUES('364b1d4328074f64bd2ed83a4d0517a2','Ladder','playing',30,0,NULL,1,'2026-12-31 09:55:40.904363','{"piles": [[4, 1, 3, 6, 2], [9, 7, 8, 5, 0]], "round_limit": 30, "pot": [], "picker": 0, "rounds_played": 0, "leaders": [], "shown": []}','de37deefcf6cc82f60db8cb9957e506ee22432f323d397c0b74cae3191a49d33',0,0,'','pack',NULL,0,NULL,NULL,'e563cb5bf83146cdb8375b1b41dde504');
INSERT INTO "trumps_match" VALUES('6b38bea0cfa9405db69aeb96d5c38c41','Ladder','finished',2,60,NULL,1,'2026-12-31 09:55:40.923673','{"piles": [[5, 4, 9, 7, 1], [8, 3, 6]], "round_limit": 2, "pot": [2, 0], "picker": 0, "rounds_played": 2, "leaders": [0], "shown": [0, 1, 2, 7]}','de37deefcf6cc82f60db8cb9957e506ee22432f323d397c0b74cae3191a49d33',1,0,'7cbbf63e65f83db4c86ed2580c1303a6','pack',1,0,1,NULL,NULL);
INSERT INTO "trumps_match" VALUES('6ea0057f009241f5a59fc5b636e021db','Ladder','waiting',30,60,NULL,0,'2026-12-31 09:55:40.965294',NULL,'de37deefcf6cc82f60db8cb9957e506ee22432f323d397c0b74cae3191a49d33',0,0,'','',NULL,0,NULL,NULL,NULL);
INSERT INTO "trumps_match" VALUES('58dcfaab496649bda73aa5bb6daaa585','Ladder','playing',30,60,'2026-12-31 09:56:41.016046',1,'2026-12-31 09:55:41.008295','{"piles": [[9, 8, 7, 6, 5], [0, 1, 2, 3, 4]], "round_limit": 30, "pot": [], "picker": 0, "rounds_played": 0, "leaders": [], "shown": []}','de37deefcf6cc82f60db8cb9957e506ee22432f323d397c0b74cae3191a49d33',0,0,'','pack',NULL,0,NULL,NULL,NULL);
INSERT INTO "trumps_match" VALUES('76b3146ec3894c47aed6ba8671d22a4a','Ladder','playing',30,0,NULL,1,'2026-12-31 09:55:41.019420','{"piles": [[9, 6, 5, 3, 4], [0, 1, 2, 8, 7]], "round_limit": 30, "pot": [], "picker": 0, "rounds_played": 0, "leaders": [], "shown": []}','de37deefcf6cc82f60db8cb9957e506ee22432f323d397c0b74cae3191a49d33',0,0,'','pack',NULL,0,NULL,NULL,'eb9968ce544f437ba9dda096e2e4bcc3');
INSERT INTO "trumps_match" VALUES('27a54806c8484b73ad8b5d4895aa122c','Ladder','finished',2,60,NULL,1,'2026-12-31 09:55:41.035556','{"piles": [[7, 5, 2, 3, 4], [8, 1, 9, 6, 0]], "round_limit": 2, "pot": [], "picker": 1, "rounds_played": 2, "leaders": [0, 1], "shown": [0, 3, 4, 6]}','de37deefcf6cc82f60db8cb9957e506ee22432f323d397c0b74cae3191a49d33',1,0,'81d3cb953e2d2899795322751d2dc4aa','pack',1,0,2,NULL,NULL);
INSERT INTO "trumps_match" VALUES('78a84f8e2eeb4c1cbd4306539db79251','Ladder','waiting',30,60,NULL,0,'2026-12-31 09:55:41.076648',NULL,'de37deefcf6cc82f60db8cb9957e506ee22432f323d397c0b74cae3191a49d33',0,0,'','',NULL,0,NULL,NULL,NULL);
CREATE TABLE "trumps_matchrecord" ("wins" integer unsigned NOT NULL CHECK ("wins" >= 0), "losses" integer unsigned NOT NULL CHECK ("losses" >= 0), "draws" integer unsigned NOT NULL CHECK ("draws" >= 0), "streak" integer unsigned NOT NULL CHECK ("streak" >= 0), "best_streak" integer unsigned NOT NULL CHECK ("best_streak" >= 0), "player_id" char(32) NOT NULL PRIMARY KEY REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "trumps_matchrecord" VALUES(2,0,0,1,1,'1280ad6fa295456dbb35e6b994d50e43');
INSERT INTO "trumps_matchrecord" VALUES(0,1,0,0,0,'e563cb5bf83146cdb8375b1b41dde504');
INSERT INTO "trumps_matchrecord" VALUES(1,0,0,0,0,'9b79cd2dff0a4038916a268aef35d03b');
INSERT INTO "trumps_matchrecord" VALUES(0,0,0,0,0,'eb9968ce544f437ba9dda096e2e4bcc3');
CREATE TABLE "trumps_matchround" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" smallint unsigned NOT NULL CHECK ("number" >= 0), "picker" smallint unsigned NOT NULL CHECK ("picker" >= 0), "stat" smallint unsigned NOT NULL CHECK ("stat" >= 0), "cards" text NOT NULL CHECK ((JSON_VALID("cards") OR "cards" IS NULL)), "winner" smallint unsigned NULL CHECK ("winner" >= 0), "pot" smallint unsigned NOT NULL CHECK ("pot" >= 0), "timed_out" bool NOT NULL, "match_id" char(32) NOT NULL REFERENCES "trumps_match" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_round_per_number" UNIQUE ("match_id", "number"));
INSERT INTO "trumps_matchround" VALUES(1,0,0,0,'[[0, 9], [1, 1]]',0,0,0,'8ac7c2f959b742e68654d0412de2d7c2');
INSERT INTO "trumps_matchround" VALUES(2,1,0,0,'[[0, 7], [1, 1]]',0,0,0,'6b38bea0cfa9405db69aeb96d5c38c41');
INSERT INTO "trumps_matchround" VALUES(3,2,0,2,'[[0, 2], [1, 0]]',NULL,2,0,'6b38bea0cfa9405db69aeb96d5c38c41');
INSERT INTO "trumps_matchround" VALUES(4,0,0,0,'[[0, 9], [1, 1]]',0,0,0,'58dcfaab496649bda73aa5bb6daaa585');
INSERT INTO "trumps_matchround" VALUES(5,1,1,1,'[[0, 3], [1, 4]]',0,0,0,'27a54806c8484b73ad8b5d4895aa122c');
INSERT INTO "trumps_matchround" VALUES(6,2,0,0,'[[0, 0], [1, 6]]',1,0,0,'27a54806c8484b73ad8b5d4895aa122c');
CREATE TABLE "trumps_packdraft" ("id" char(32) NOT NULL PRIMARY KEY, "name" varchar(80) NOT NULL, "rows" text NOT NULL CHECK ((JSON_VALID("rows") OR "rows" IS NULL)), "separator" varchar(1) NOT NULL, "sheet" text NOT NULL, "created" datetime NOT NULL, "player_id" char(32) NOT NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED, "corrections" text NULL CHECK ((JSON_VALID("corrections") OR "corrections" IS NULL)), "encoding" varchar(40) NOT NULL, "is_export" bool NOT NULL, "sheets" text NOT NULL CHECK ((JSON_VALID("sheets") OR "sheets" IS NULL)), "source" BLOB NOT NULL, "unsaved_formula" varchar(8) NOT NULL, "album" text NOT NULL CHECK ((JSON_VALID("album") OR "album" IS NULL)));
INSERT INTO "trumps_packdraft" VALUES('bc1ddc8e224f4bcbaad8b50669895dbb','Animals','[["Name", "Mass (kg)", "Legs (lower wins)"], ["Owl", "1.5", "2"], ["Elk", "600", "4"], ["Eel", "3", "0"], ["Ant", "", "6"]]',',','','2026-12-31 09:55:40.890350','e563cb5bf83146cdb8375b1b41dde504',NULL,'',0,'[]',X'','','{}');
INSERT INTO "trumps_packdraft" VALUES('82772791ddf64225afe78805ae790ea5','Animals','[["Name", "Mass (kg)", "Legs (lower wins)"], ["Owl", "1.5", "2"], ["Elk", "600", "4"], ["Eel", "3", "0"], ["Ant", "", "6"]]',',','','2026-12-31 09:55:41.006607','eb9968ce544f437ba9dda096e2e4bcc3',NULL,'',0,'[]',X'','','{}');
CREATE TABLE "trumps_packsnapshot" ("digest" varchar(64) NOT NULL PRIMARY KEY, "data" text NOT NULL CHECK ((JSON_VALID("data") OR "data" IS NULL)), "created" datetime NOT NULL);
INSERT INTO "trumps_packsnapshot" VALUES('de37deefcf6cc82f60db8cb9957e506ee22432f323d397c0b74cae3191a49d33','{"name": "Ladder", "stats": [{"name": "Height", "unit": "m", "lower_wins": false}, {"name": "Price", "unit": "", "lower_wins": true}, {"name": "Wheels", "unit": "", "lower_wins": false}], "cards": [{"name": "Rung 0", "values": [0, 0, 4]}, {"name": "Rung 1", "values": [1, 1, 4]}, {"name": "Rung 2", "values": [2, 2, 4]}, {"name": "Rung 3", "values": [3, 3, 4]}, {"name": "Rung 4", "values": [4, 4, 4]}, {"name": "Rung 5", "values": [5, 5, 4]}, {"name": "Rung 6", "values": [6, 6, 4]}, {"name": "Rung 7", "values": [7, 7, 4]}, {"name": "Rung 8", "values": [8, 8, 4]}, {"name": "Rung 9", "values": [9, 9, 4]}]}','2026-12-31 09:55:40.892165');
CREATE TABLE "trumps_pairing" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "round" smallint unsigned NOT NULL CHECK ("round" >= 0), "results" text NOT NULL CHECK ((JSON_VALID("results") OR "results" IS NULL)), "finished" bool NOT NULL, "first_id" bigint NOT NULL REFERENCES "trumps_entrant" ("id") DEFERRABLE INITIALLY DEFERRED, "second_id" bigint NULL REFERENCES "trumps_entrant" ("id") DEFERRABLE INITIALLY DEFERRED, "tournament_id" char(32) NOT NULL REFERENCES "trumps_tournament" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_pairing_per_number" UNIQUE ("tournament_id", "number"));
INSERT INTO "trumps_pairing" VALUES(1,1,1,'["first"]',1,1,2,'bda2861c79114d0b99b25a5995e5341f');
INSERT INTO "trumps_pairing" VALUES(2,1,1,'["draw"]',1,3,4,'3b7377d728a9427abd2c0481d6b3e2a4');
CREATE TABLE "trumps_photo" ("key" varchar(32) NOT NULL PRIMARY KEY, "size" integer unsigned NOT NULL CHECK ("size" >= 0), "jpeg" BLOB NOT NULL);
INSERT INTO "trumps_photo" VALUES('3c056731c2e456de621f2455294aae55',778,X'FFD8FFE000104A46494600010100000100010000FFDB004300080606070605080707070909080A0C140D0C0B0B0C1912130F141D1A1F1E1D1A1C1C20242E2720222C231C1C2837292C30313434341F27393D38323C2E333432FFDB0043010909090C0B0C180D0D1832211C213232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232FFC0001108000C001003012200021101031101FFC4001F0000010501010101010100000000000000000102030405060708090A0BFFC400B5100002010303020403050504040000017D01020300041105122131410613516107227114328191A1082342B1C11552D1F02433627282090A161718191A25262728292A3435363738393A434445464748494A535455565758595A636465666768696A737475767778797A838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE1E2E3E4E5E6E7E8E9EAF1F2F3F4F5F6F7F8F9FAFFC4001F0100030101010101010101010000000000000102030405060708090A0BFFC400B51100020102040403040705040400010277000102031104052131061241510761711322328108144291A1B1C109233352F0156272D10A162434E125F11718191A262728292A35363738393A434445464748494A535455565758595A636465666768696A737475767778797A82838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE2E3E4E5E6E7E8E9EAF2F3F4F5F6F7F8F9FAFFDA000C03010002110311003F00B0E961729A7BC8DE60E92AC3208A591486195F9BA160C770240C10385E28E99617773A75ECD74FBA060C5D43BBEE7C1F2D7736432F03072769DC7B9065D6A74D0AE1BECD6B03A33CD1949549EFCB6410D93819E71C0C01CE70CDFC9A76BBAA69104506DB46F96E4C63CE70182618FDD236B30E9DFE98E8A74EACE94BD9CB67D7AECFA7975D764B656348D38AB5B66D5B5D527E96F4FE9DFF00FFD9');
INSERT INTO "trumps_photo" VALUES('8ccd2406cd659798e6d92d75b3e4f87e',783,X'FFD8FFE000104A46494600010100000100010000FFDB004300080606070605080707070909080A0C140D0C0B0B0C1912130F141D1A1F1E1D1A1C1C20242E2720222C231C1C2837292C30313434341F27393D38323C2E333432FFDB0043010909090C0B0C180D0D1832211C213232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232FFC0001108000C001003012200021101031101FFC4001F0000010501010101010100000000000000000102030405060708090A0BFFC400B5100002010303020403050504040000017D01020300041105122131410613516107227114328191A1082342B1C11552D1F02433627282090A161718191A25262728292A3435363738393A434445464748494A535455565758595A636465666768696A737475767778797A838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE1E2E3E4E5E6E7E8E9EAF1F2F3F4F5F6F7F8F9FAFFC4001F0100030101010101010101010000000000000102030405060708090A0BFFC400B51100020102040403040705040400010277000102031104052131061241510761711322328108144291A1B1C109233352F0156272D10A162434E125F11718191A262728292A35363738393A434445464748494A535455565758595A636465666768696A737475767778797A82838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE2E3E4E5E6E7E8E9EAF2F3F4F5F6F7F8F9FAFFDA000C03010002110311003F005B686F2EA37679EDED6716E80C573739799F08BD4E4F19F9583641230324939B1DA4765A989217B5DC6355679182B79ADB951BE41C1CA31DADD9B68C138A7C73C8F0DDEA08C619ED8DC04F2890A7C913B2965E8C498D492793C9EB823A8F1459258C72462596589E44899256CE54EE63F30C37F06339C8DCDDCE6B48F328CACEEA57F54D2F9F7D3B7A6838568D494209593B7CAFA7ABEF7D1DF5DEEDFF00FFD9');
CREATE TABLE "trumps_picture" ("key" varchar(32) NOT NULL PRIMARY KEY, "x" real NOT NULL, "y" real NOT NULL, "zoom" real NOT NULL, "created" datetime NOT NULL, "size" integer unsigned NOT NULL CHECK ("size" >= 0), "webp" BLOB NOT NULL, "photo_id" varchar(32) NOT NULL REFERENCES "trumps_photo" ("key") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "trumps_picture" VALUES('a65fcc7bc50a21fa834f543eb969a472',0.5,0.3,1.0,'2026-12-31 09:55:40.865165',232,X'52494646E00000005745425056503820D40000003002009D012A10000C0001C02C25B000033BACA7A4388AE5C84000FCFAC34571C88B5DB71BFAB9AB508B55BCCC346F75123D5BC40582219F6D1EDC2A363C9DAEADD7434AF6C2341BFA5C728F60BF0D74C7E77D6C6F395E011FE55C84BBB7546489744DDDDF443A263F2C5BCF4FB7E6273F9145EC360852379FE1EA1BFDF13D7290E5DC9E6BB04C1F7D05819F3FEECF2D66AFF3DFE8006E279E0A6FD6EC7D6AD7C7995077A75CF2AD34870716337E21DE6DC9A78ED7621A15CFA71EA6EFCA72BD41880A08D297CA328FF3BD094E591995FA000000','3c056731c2e456de621f2455294aae55');
INSERT INTO "trumps_picture" VALUES('b2317ffd569dda75eac6694809cf5e93',0.5,0.3,1.0,'2026-12-31 09:55:40.982274',248,X'52494646F00000005745425056503820E40000005002009D012A10000C0001C02C25B0000301757620C25831496D3800CA2E41DFFEA1B601BC29317F996E5F9650BA3A5455E9305EBB226E705C0C565134279FFAEFDBF781D1729041EB21697855CCF8DE5D3B2E6821E5C21EBE7FF126DA3FA3360FFE80FFF88491DF52E727EFA82BF7C5089EA451AC655FCC873EDDFFCF6E7E7A07DB4B785F93C27626819014DD2E7FF572DE985F885A8EDBF2726CFB307A5827EFDC83268EC67DDD8FAD5C3588FDA2CCFB77C6FF80D19D8C540DC444606FAE1D46F308C597BF837FF084DF74FD7FDD16157030593D9483A17AD6A72FFD9FFE9F7F000000','8ccd2406cd659798e6d92d75b3e4f87e');
CREATE TABLE "trumps_picture_drafts" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "picture_id" varchar(32) NOT NULL REFERENCES "trumps_picture" ("key") DEFERRABLE INITIALLY DEFERRED, "packdraft_id" char(32) NOT NULL REFERENCES "trumps_packdraft" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "trumps_picture_packs" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "picture_id" varchar(32) NOT NULL REFERENCES "trumps_picture" ("key") DEFERRABLE INITIALLY DEFERRED, "storedpack_id" char(32) NOT NULL REFERENCES "trumps_storedpack" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "trumps_picture_packs" VALUES(1,'a65fcc7bc50a21fa834f543eb969a472','c1c91e331ba84e4287d438e09741fce9');
INSERT INTO "trumps_picture_packs" VALUES(2,'b2317ffd569dda75eac6694809cf5e93','30965454b4ad4af494d1dca65368d1fb');
CREATE TABLE "trumps_picture_snapshots" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "picture_id" varchar(32) NOT NULL REFERENCES "trumps_picture" ("key") DEFERRABLE INITIALLY DEFERRED, "packsnapshot_id" varchar(64) NOT NULL REFERENCES "trumps_packsnapshot" ("digest") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "trumps_ratedgame" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "outcome" varchar(4) NOT NULL, "value" real NOT NULL, "deviation" real NOT NULL, "change" real NOT NULL, "created" datetime NOT NULL, "match_id" char(32) NULL REFERENCES "trumps_match" ("id") DEFERRABLE INITIALLY DEFERRED, "player_id" char(32) NOT NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED, "rival_id" char(32) NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_rated_game_per_number" UNIQUE ("player_id", "number"));
INSERT INTO "trumps_ratedgame" VALUES(1,1006,'win',1500.0,60.0,10.0,'2026-12-31 09:55:40.859394',NULL,'e563cb5bf83146cdb8375b1b41dde504',NULL);
INSERT INTO "trumps_ratedgame" VALUES(2,1007,'win',1500.0,60.0,10.0,'2026-12-31 09:55:40.859834',NULL,'e563cb5bf83146cdb8375b1b41dde504',NULL);
INSERT INTO "trumps_ratedgame" VALUES(3,1008,'win',1500.0,60.0,10.0,'2026-12-31 09:55:40.976874',NULL,'eb9968ce544f437ba9dda096e2e4bcc3',NULL);
INSERT INTO "trumps_ratedgame" VALUES(4,1009,'win',1500.0,60.0,10.0,'2026-12-31 09:55:40.977275',NULL,'eb9968ce544f437ba9dda096e2e4bcc3',NULL);
CREATE TABLE "trumps_rating" ("player_id" char(32) NOT NULL PRIMARY KEY REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED, "value" real NOT NULL, "deviation" real NOT NULL, "floor" real NOT NULL, "games" integer unsigned NOT NULL CHECK ("games" >= 0), "is_program" bool NOT NULL);
INSERT INTO "trumps_rating" VALUES('e563cb5bf83146cdb8375b1b41dde504',1500.0,60.0,1320.0,30,0);
INSERT INTO "trumps_rating" VALUES('eb9968ce544f437ba9dda096e2e4bcc3',1500.0,60.0,1320.0,30,0);
CREATE TABLE "trumps_seat" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" smallint unsigned NOT NULL CHECK ("number" >= 0), "bot" varchar(20) NOT NULL, "is_open" bool NOT NULL, "resigned" bool NOT NULL, "outcome" varchar(4) NOT NULL, "created" datetime NOT NULL, "match_id" char(32) NOT NULL REFERENCES "trumps_match" ("id") DEFERRABLE INITIALLY DEFERRED, "player_id" char(32) NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED, "alias" text NOT NULL, "missed" smallint unsigned NOT NULL CHECK ("missed" >= 0), "shares_device" bool NOT NULL, CONSTRAINT "one_seat_per_number" UNIQUE ("match_id", "number"), CONSTRAINT "one_seat_per_player" UNIQUE ("match_id", "player_id"));
INSERT INTO "trumps_seat" VALUES(1,0,'',0,1,'loss','2026-12-31 09:55:40.896028','8ac7c2f959b742e68654d0412de2d7c2','e563cb5bf83146cdb8375b1b41dde504','',0,0);
INSERT INTO "trumps_seat" VALUES(2,1,'',0,0,'win','2026-12-31 09:55:40.898974','8ac7c2f959b742e68654d0412de2d7c2','1280ad6fa295456dbb35e6b994d50e43','',0,0);
INSERT INTO "trumps_seat" VALUES(3,0,'',0,0,'','2026-12-31 09:55:40.904640','364b1d4328074f64bd2ed83a4d0517a2',NULL,'Mia',0,1);
INSERT INTO "trumps_seat" VALUES(4,1,'',0,0,'','2026-12-31 09:55:40.904660','364b1d4328074f64bd2ed83a4d0517a2',NULL,'Dad',0,1);
INSERT INTO "trumps_seat" VALUES(5,0,'easy',0,0,'win','2026-12-31 09:55:40.923091','6b38bea0cfa9405db69aeb96d5c38c41',NULL,'Easy bot 1',0,0);
INSERT INTO "trumps_seat" VALUES(6,1,'hard',0,0,'loss','2026-12-31 09:55:40.923121','6b38bea0cfa9405db69aeb96d5c38c41',NULL,'Hard bot 2',0,0);
INSERT INTO "trumps_seat" VALUES(7,0,'',0,0,'','2026-12-31 09:55:40.966287','6ea0057f009241f5a59fc5b636e021db','7559dd260e364e80ba3cb2f1ecf271d3','',0,0);
INSERT INTO "trumps_seat" VALUES(8,0,'',0,0,'','2026-12-31 09:55:41.011603','58dcfaab496649bda73aa5bb6daaa585','eb9968ce544f437ba9dda096e2e4bcc3','',0,0);
INSERT INTO "trumps_seat" VALUES(9,1,'',0,0,'','2026-12-31 09:55:41.014443','58dcfaab496649bda73aa5bb6daaa585','9b79cd2dff0a4038916a268aef35d03b','',0,0);
INSERT INTO "trumps_seat" VALUES(10,0,'',0,0,'','2026-12-31 09:55:41.019692','76b3146ec3894c47aed6ba8671d22a4a',NULL,'Mia',0,1);
INSERT INTO "trumps_seat" VALUES(11,1,'',0,0,'','2026-12-31 09:55:41.019711','76b3146ec3894c47aed6ba8671d22a4a',NULL,'Dad',0,1);
INSERT INTO "trumps_seat" VALUES(12,0,'easy',0,0,'draw','2026-12-31 09:55:41.034981','27a54806c8484b73ad8b5d4895aa122c',NULL,'Easy bot 1',0,0);
INSERT INTO "trumps_seat" VALUES(13,1,'hard',0,0,'draw','2026-12-31 09:55:41.035007','27a54806c8484b73ad8b5d4895aa122c',NULL,'Hard bot 2',0,0);
INSERT INTO "trumps_seat" VALUES(14,0,'',0,0,'','2026-12-31 09:55:41.077633','78a84f8e2eeb4c1cbd4306539db79251','51be7fa5d78d444b9efbf73a8095ad4a','',0,0);
CREATE TABLE "trumps_storedpack" ("id" char(32) NOT NULL PRIMARY KEY, "name" varchar(80) NOT NULL, "stats" text NOT NULL CHECK ((JSON_VALID("stats") OR "stats" IS NULL)), "cards" text NOT NULL CHECK ((JSON_VALID("cards") OR "cards" IS NULL)), "size" smallint unsigned NOT NULL CHECK ("size" >= 0), "shared" bool NOT NULL, "revision" integer unsigned NOT NULL CHECK ("revision" >= 0), "created" datetime NOT NULL, "player_id" char(32) NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED, "number_style" varchar(16) NOT NULL);
INSERT INTO "trumps_storedpack" VALUES('e5654d5ddecc5e55846cd710ce4b8c90','Heroes','[{"name": "Strength", "unit": "", "lower_wins": false}, {"name": "Speed", "unit": "", "lower_wins": false}, {"name": "Skill", "unit": "", "lower_wins": false}, {"name": "Intellect", "unit": "", "lower_wins": false}, {"name": "Toughness", "unit": "", "lower_wins": false}]','[{"name": "Batman", "values": [33, 29, 86, 91, 22]}, {"name": "Black Panther", "values": [49, 63, 81, 82, 36]}, {"name": "Black Widow", "values": [26, 45, 90, 66, 23]}, {"name": "Captain America", "values": [51, 61, 97, 61, 48]}, {"name": "Captain Marvel", "values": [84, 90, 44, 44, 57]}, {"name": "Colossus", "values": [79, 11, 29, 19, 97]}, {"name": "Daredevil", "values": [29, 57, 94, 70, 8]}, {"name": "Deadpool", "values": [45, 42, 67, 10, 94]}, {"name": "Gamora", "values": [58, 54, 83, 28, 51]}, {"name": "Groot", "values": [73, 7, 24, 62, 88]}, {"name": "Hercules", "values": [99, 27, 62, 5, 71]}, {"name": "Hulk", "values": [97, 39, 8, 50, 80]}, {"name": "Iron Man", "values": [64, 73, 20, 86, 44]}, {"name": "Kitty Pryde", "values": [13, 47, 69, 83, 69]}, {"name": "Luke Cage", "values": [70, 14, 38, 35, 83]}, {"name": "Mister Fantastic", "values": [10, 21, 16, 93, 61]}, {"name": "Nightcrawler", "values": [35, 82, 72, 47, 31]}, {"name": "Northstar", "values": [23, 94, 36, 22, 33]}, {"name": "Nova", "values": [66, 87, 19, 32, 55]}, {"name": "Professor X", "values": [6, 10, 13, 99, 5]}, {"name": "Quicksilver", "values": [39, 97, 34, 40, 15]}, {"name": "Shang-Chi", "values": [21, 51, 99, 53, 17]}, {"name": "She-Hulk", "values": [89, 34, 42, 74, 66]}, {"name": "Shuri", "values": [17, 35, 51, 95, 11]}, {"name": "Silver Surfer", "values": [75, 99, 5, 58, 63]}, {"name": "Spider-Man", "values": [60, 85, 49, 78, 42]}, {"name": "Storm", "values": [15, 76, 59, 71, 28]}, {"name": "Thing", "values": [80, 18, 55, 30, 89]}, {"name": "Thor", "values": [93, 67, 58, 12, 78]}, {"name": "Tigra", "values": [54, 77, 76, 16, 38]}, {"name": "Wolverine", "values": [43, 25, 77, 24, 99]}, {"name": "Wonder Man", "values": [88, 70, 28, 42, 75]}]',32,0,1,'2026-01-01 00:00:00',NULL,'1,234.5');
INSERT INTO "trumps_storedpack" VALUES('71572f4defae5e9e828922ad32cec8b0','The solar system','[{"name": "Diameter", "unit": "km", "lower_wins": false}, {"name": "Mass", "unit": "\u00d7 10\u00b2\u00b9 kg", "lower_wins": false}, {"name": "Density", "unit": "kg/m\u00b3", "lower_wins": false}, {"name": "Gravity", "unit": "m/s\u00b2", "lower_wins": false}, {"name": "From the Sun", "unit": "million km", "lower_wins": false}, {"name": "Discovered", "unit": "", "lower_wins": true}]','[{"name": "Mercury", "values": [4879, 330, 5427, 3.7, 58, null], "picture": "img/packs/solar-system/mercury.svg"}, {"name": "Venus", "values": [12104, 4870, 5243, 8.9, 108, null], "picture": "img/packs/solar-system/venus.svg"}, {"name": "Earth", "values": [12756, 5970, 5514, 9.8, 150, null], "picture": "img/packs/solar-system/earth.svg"}, {"name": "Moon", "values": [3475, 73.5, 3344, 1.6, 150, null], "picture": "img/packs/solar-system/moon.svg"}, {"name": "Mars", "values": [6792, 642, 3933, 3.7, 228, null], "picture": "img/packs/solar-system/mars.svg"}, {"name": "Phobos", "values": [22, 1.07e-05, 1872, 0.0058, 228, 1877], "picture": "img/packs/solar-system/phobos.svg"}, {"name": "Jupiter", "values": [142984, 1898000, 1326, 23.1, 779, null], "picture": "img/packs/solar-system/jupiter.svg"}, {"name": "Io", "values": [3643, 89.3, 3528, 1.8, 779, 1610], "picture": "img/packs/solar-system/io.svg"}, {"name": "Europa", "values": [3122, 48, 3013, 1.3, 779, 1610], "picture": "img/packs/solar-system/europa.svg"}, {"name": "Ganymede", "values": [5262, 148, 1942, 1.4, 779, 1610], "picture": "img/packs/solar-system/ganymede.svg"}, {"name": "Callisto", "values": [4821, 108, 1834, 1.2, 779, 1610], "picture": "img/packs/solar-system/callisto.svg"}, {"name": "Saturn", "values": [120536, 568000, 687, 9, 1434, null], "picture": "img/packs/solar-system/saturn.svg"}, {"name": "Mimas", "values": [396, 0.0375, 1150, 0.064, 1434, 1789], "picture": "img/packs/solar-system/mimas.svg"}, {"name": "Enceladus", "values": [504, 0.108, 1608, 0.11, 1434, 1789], "picture": "img/packs/solar-system/enceladus.svg"}, {"name": "Tethys", "values": [1066, 0.617, 973, 0.15, 1434, 1684], "picture": "img/packs/solar-system/tethys.svg"}, {"name": "Dione", "values": [1123, 1.1, 1476, 0.23, 1434, 1684], "picture": "img/packs/solar-system/dione.svg"}, {"name": "Rhea", "values": [1529, 2.31, 1233, 0.26, 1434, 1672], "picture": "img/packs/solar-system/rhea.svg"}, {"name": "Titan", "values": [5149, 135, 1882, 1.4, 1434, 1655], "picture": "img/packs/solar-system/titan.svg"}, {"name": "Iapetus", "values": [1471, 1.81, 1083, 0.22, 1434, 1671], "picture": "img/packs/solar-system/iapetus.svg"}, {"name": "Uranus", "values": [51118, 86800, 1271, 8.7, 2872, 1781], "picture": "img/packs/solar-system/uranus.svg"}, {"name": "Ariel", "values": [1158, 1.29, 1592, 0.26, 2872, 1851], "picture": "img/packs/solar-system/ariel.svg"}, {"name": "Umbriel", "values": [1169, 1.22, 1459, 0.24, 2872, 1851], "picture": "img/packs/solar-system/umbriel.svg"}, {"name": "Titania", "values": [1578, 3.42, 1662, 0.37, 2872, 1787], "picture": "img/packs/solar-system/titania.svg"}, {"name": "Oberon", "values": [1523, 2.88, 1559, 0.33, 2872, 1787], "picture": "img/packs/solar-system/oberon.svg"}, {"name": "Miranda", "values": [472, 0.0659, 1214, 0.079, 2872, 1948], "picture": "img/packs/solar-system/miranda.svg"}, {"name": "Neptune", "values": [49528, 102000, 1638, 11, 4495, 1846], "picture": "img/packs/solar-system/neptune.svg"}, {"name": "Triton", "values": [2707, 21.4, 2059, 0.78, 4495, 1846], "picture": "img/packs/solar-system/triton.svg"}, {"name": "Proteus", "values": [420, 0.0503, 1300, 0.076, 4495, 1989], "picture": "img/packs/solar-system/proteus.svg"}, {"name": "Pluto", "values": [2376, 13, 1854, 0.62, 5906, 1930], "picture": "img/packs/solar-system/pluto.svg"}, {"name": "Charon", "values": [1207, 1.53, 1664, 0.28, 5906, 1978], "picture": "img/packs/solar-system/charon.svg"}]',30,0,1,'2025-12-31 23:59:59',NULL,'1,234.5');
INSERT INTO "trumps_storedpack" VALUES('3d0930cf610155adb2d27aa8dc9a23f7','The elements','[{"name": "Atomic number", "unit": "", "lower_wins": true}, {"name": "Atomic mass", "unit": "u", "lower_wins": false}, {"name": "Melting point", "unit": "\u00b0C", "lower_wins": false}, {"name": "Boiling point", "unit": "\u00b0C", "lower_wins": false}, {"name": "Density", "unit": "kg/m\u00b3", "lower_wins": false}, {"name": "Electronegativity", "unit": "", "lower_wins": false}]','[{"name": "Hydrogen", "values": [1, 1.01, -259, -253, 0.09, 2.2], "picture": "img/packs/elements/hydrogen.svg"}, {"name": "Helium", "values": [2, 4, null, -269, 0.18, null], "picture": "img/packs/elements/helium.svg"}, {"name": "Lithium", "values": [3, 6.94, 180, 1330, 534, 0.98], "picture": "img/packs/elements/lithium.svg"}, {"name": "Beryllium", "values": [4, 9.01, 1287, 2469, 1850, 1.57], "picture": "img/packs/elements/beryllium.svg"}, {"name": "Boron", "values": [5, 10.81, 2076, 3927, 2340, 2.04], "picture": "img/packs/elements/boron.svg"}, {"name": "Carbon", "values": [6, 12.01, null, null, 2200, 2.55], "picture": "img/packs/elements/carbon.svg"}, {"name": "Nitrogen", "values": [7, 14.01, -210, -196, 1.25, 3.04], "picture": "img/packs/elements/nitrogen.svg"}, {"name": "Oxygen", "values": [8, 16, -219, -183, 1.43, 3.44], "picture": "img/packs/elements/oxygen.svg"}, {"name": "Fluorine", "values": [9, 19, -220, -188, 1.7, 3.98], "picture": "img/packs/elements/fluorine.svg"}, {"name": "Neon", "values": [10, 20.18, -249, -246, 0.9, null], "picture": "img/packs/elements/neon.svg"}, {"name": "Sodium", "values": [11, 22.99, 98, 883, 968, 0.93], "picture": "img/packs/elements/sodium.svg"}, {"name": "Magnesium", "values": [12, 24.3, 650, 1090, 1740, 1.31], "picture": "img/packs/elements/magnesium.svg"}, {"name": "Aluminium", "values": [13, 26.98, 660, 2470, 2700, 1.61], "picture": "img/packs/elements/aluminium.svg"}, {"name": "Silicon", "values": [14, 28.09, 1414, 3265, 2330, 1.9], "picture": "img/packs/elements/silicon.svg"}, {"name": "Phosphorus", "values": [15, 30.97, 44, 280, 1820, 2.19], "picture": "img/packs/elements/phosphorus.svg"}, {"name": "Sulfur", "values": [16, 32.06, 115, 445, 2070, 2.58], "picture": "img/packs/elements/sulfur.svg"}, {"name": "Chlorine", "values": [17, 35.45, -102, -34, 3.2, 3.16], "picture": "img/packs/elements/chlorine.svg"}, {"name": "Argon", "values": [18, 39.95, -189, -186, 1.78, null], "picture": "img/packs/elements/argon.svg"}, {"name": "Potassium", "values": [19, 39.1, 64, 759, 862, 0.82], "picture": "img/packs/elements/potassium.svg"}, {"name": "Calcium", "values": [20, 40.08, 842, 1484, 1550, 1], "picture": "img/packs/elements/calcium.svg"}, {"name": "Scandium", "values": [21, 44.96, 1541, 2836, 2980, 1.36], "picture": "img/packs/elements/scandium.svg"}, {"name": "Titanium", "values": [22, 47.87, 1668, 3287, 4510, 1.54], "picture": "img/packs/elements/titanium.svg"}, {"name": "Vanadium", "values": [23, 50.94, 1910, 3407, 6000, 1.63], "picture": "img/packs/elements/vanadium.svg"}, {"name": "Chromium", "values": [24, 52, 1907, 2671, 7190, 1.66], "picture": "img/packs/elements/chromium.svg"}, {"name": "Manganese", "values": [25, 54.94, 1246, 2061, 7210, 1.55], "picture": "img/packs/elements/manganese.svg"}, {"name": "Iron", "values": [26, 55.85, 1538, 2861, 7870, 1.83], "picture": "img/packs/elements/iron.svg"}, {"name": "Cobalt", "values": [27, 58.93, 1495, 2927, 8900, 1.88], "picture": "img/packs/elements/cobalt.svg"}, {"name": "Nickel", "values": [28, 58.69, 1455, 2730, 8910, 1.91], "picture": "img/packs/elements/nickel.svg"}, {"name": "Copper", "values": [29, 63.55, 1085, 2562, 8960, 1.9], "picture": "img/packs/elements/copper.svg"}, {"name": "Zinc", "values": [30, 65.38, 420, 907, 7140, 1.65], "picture": "img/packs/elements/zinc.svg"}, {"name": "Gallium", "values": [31, 69.72, 30, 2400, 5910, 1.81], "picture": "img/packs/elements/gallium.svg"}, {"name": "Germanium", "values": [32, 72.63, 938, 2833, 5320, 2.01], "picture": "img/packs/elements/germanium.svg"}, {"name": "Arsenic", "values": [33, 74.92, null, null, 5730, 2.18], "picture": "img/packs/elements/arsenic.svg"}, {"name": "Selenium", "values": [34, 78.97, 221, 685, 4810, 2.55], "picture": "img/packs/elements/selenium.svg"}, {"name": "Bromine", "values": [35, 79.9, -7, 59, 3100, 2.96], "picture": "img/packs/elements/bromine.svg"}, {"name": "Krypton", "values": [36, 83.8, -157, -153, 3.75, 3], "picture": "img/packs/elements/krypton.svg"}, {"name": "Rubidium", "values": [37, 85.47, 39, 688, 1530, 0.82], "picture": "img/packs/elements/rubidium.svg"}, {"name": "Strontium", "values": [38, 87.62, 777, 1377, 2640, 0.95], "picture": "img/packs/elements/strontium.svg"}, {"name": "Yttrium", "values": [39, 88.91, 1526, 2930, 4470, 1.22], "picture": "img/packs/elements/yttrium.svg"}, {"name": "Zirconium", "values": [40, 91.22, 1855, 4377, 6520, 1.33], "picture": "img/packs/elements/zirconium.svg"}, {"name": "Niobium", "values": [41, 92.91, 2477, 4744, 8570, 1.6], "picture": "img/packs/elements/niobium.svg"}, {"name": "Molybdenum", "values": [42, 95.95, 2623, 4639, 10300, 2.16], "picture": "img/packs/elements/molybdenum.svg"}, {"name": "Technetium", "values": [43, 98, 2157, 4265, 11000, 1.9], "picture": "img/packs/elements/technetium.svg"}, {"name": "Ruthenium", "values": [44, 101.07, 2334, 4150, 12400, 2.2], "picture": "img/packs/elements/ruthenium.svg"}, {"name": "Rhodium", "values": [45, 102.91, 1964, 3695, 12400, 2.28], "picture": "img/packs/elements/rhodium.svg"}, {"name": "Palladium", "values": [46, 106.42, 1555, 2963, 12000, 2.2], "picture": "img/packs/elements/palladium.svg"}, {"name": "Silver", "values": [47, 107.87, 962, 2162, 10500, 1.93], "picture": "img/packs/elements/silver.svg"}, {"name": "Cadmium", "values": [48, 112.41, 321, 767, 8650, 1.69], "picture": "img/packs/elements/cadmium.svg"}, {"name": "Indium", "values": [49, 114.82, 157, 2072, 7310, 1.78], "picture": "img/packs/elements/indium.svg"}, {"name": "Tin", "values": [50, 118.71, 232, 2602, 7360, 1.96], "picture": "img/packs/elements/tin.svg"}, {"name": "Antimony", "values": [51, 121.76, 631, 1635, 6700, 2.05], "picture": "img/packs/elements/antimony.svg"}, {"name": "Tellurium", "values": [52, 127.6, 450, 988, 6240, 2.1], "picture": "img/packs/elements/tellurium.svg"}, {"name": "Iodine", "values": [53, 126.9, 114, 184, 4930, 2.66], "picture": "img/packs/elements/iodine.svg"}, {"name": "Xenon", "values": [54, 131.29, -112, -108, 5.89, 2.6], "picture": "img/packs/elements/xenon.svg"}, {"name": "Caesium", "values": [55, 132.91, 29, 671, 1930, 0.79], "picture": "img/packs/elements/caesium.svg"}, {"name": "Barium", "values": [56, 137.33, 727, 1845, 3510, 0.89], "picture": "img/packs/elements/barium.svg"}, {"name": "Tungsten", "values": [74, 183.84, 3422, 5930, 19200, 2.36], "picture": "img/packs/elements/tungsten.svg"}, {"name": "Osmium", "values": [76, 190.23, 3033, 5012, 22600, 2.2], "picture": "img/packs/elements/osmium.svg"}, {"name": "Platinum", "values": [78, 195.08, 1768, 3825, 21400, 2.28], "picture": "img/packs/elements/platinum.svg"}, {"name": "Gold", "values": [79, 196.97, 1064, 2970, 19300, 2.54], "picture": "img/packs/elements/gold.svg"}, {"name": "Mercury", "values": [80, 200.59, -39, 357, 13500, 2], "picture": "img/packs/elements/mercury.svg"}, {"name": "Lead", "values": [82, 207.21, 327, 1749, 11300, 1.87], "picture": "img/packs/elements/lead.svg"}, {"name": "Bismuth", "values": [83, 208.98, 272, 1564, 9780, 2.02], "picture": "img/packs/elements/bismuth.svg"}, {"name": "Uranium", "values": [92, 238.03, 1132, 4131, 19100, 1.38], "picture": "img/packs/elements/uranium.svg"}]',64,0,1,'2025-12-31 23:59:58',NULL,'1,234.5');
INSERT INTO "trumps_storedpack" VALUES('cd0b75cf038a591a85ee8abb22ffa9a2','Wild animals','[{"name": "Weight", "unit": "kg", "lower_wins": false}, {"name": "Size", "unit": "cm", "lower_wins": false}, {"name": "Top speed", "unit": "km/h", "lower_wins": false}, {"name": "Life", "unit": "years", "lower_wins": false}, {"name": "Babies", "unit": "", "lower_wins": false}]','[{"name": "Elephant", "values": [6000, 700, 25, 65, 1], "note": "Its trunk is a nose, a hand and a hose, all in one.", "picture": "img/packs/wild-animals/elephant.svg"}, {"name": "Giraffe", "values": [1200, 550, 55, 25, 1], "note": "Its long neck has seven bones, just like yours.", "picture": "img/packs/wild-animals/giraffe.svg"}, {"name": "Lion", "values": [190, 200, 75, 15, 3], "note": "A family of lions is called a pride.", "picture": "img/packs/wild-animals/lion.svg"}, {"name": "Tiger", "values": [220, 200, 60, 15, 3], "note": "Under its stripy fur, its skin is stripy too.", "picture": "img/packs/wild-animals/tiger.svg"}, {"name": "Cheetah", "values": [50, 130, 100, 12, 4], "note": "No animal runs faster. It purrs but cannot roar.", "picture": "img/packs/wild-animals/cheetah.svg"}, {"name": "Zebra", "values": [300, 230, 65, 20, 1], "note": "No two zebras have the same stripes.", "picture": "img/packs/wild-animals/zebra.svg"}, {"name": "Hippo", "values": [1500, 350, 30, 40, 1], "note": "It spends the day in the river to keep cool.", "picture": "img/packs/wild-animals/hippo.svg"}, {"name": "Rhino", "values": [2300, 380, 50, 45, 1], "note": "Its horn is made of the same stuff as your nails.", "picture": "img/packs/wild-animals/rhino.svg"}, {"name": "Panda", "values": [100, 150, 30, 20, 1], "note": "It munches bamboo for half of every day.", "picture": "img/packs/wild-animals/panda.svg"}, {"name": "Polar bear", "values": [450, 250, 40, 25, 2], "note": "Its fur looks white, but its skin is black.", "picture": "img/packs/wild-animals/polar-bear.svg"}, {"name": "Chimpanzee", "values": [50, 120, 40, 40, 1], "note": "It pokes a stick into a nest to fish for termites.", "picture": "img/packs/wild-animals/chimpanzee.svg"}, {"name": "Kangaroo", "values": [65, 150, 65, 20, 1], "note": "Its baby, a joey, is born as small as a bean.", "picture": "img/packs/wild-animals/kangaroo.svg"}, {"name": "Koala", "values": [9, 70, 30, 15, 1], "note": "It can sleep for 20 hours a day.", "picture": "img/packs/wild-animals/koala.svg"}, {"name": "Fox", "values": [7, 70, 50, 5, 5], "note": "It can hear a mouse moving under the snow.", "picture": "img/packs/wild-animals/fox.svg"}, {"name": "Rabbit", "values": [2, 40, 40, 3, 6], "note": "Its teeth never stop growing.", "picture": "img/packs/wild-animals/rabbit.svg"}, {"name": "Hedgehog", "values": [1, 25, 6, 5, 4], "note": "When it is scared, it rolls into a prickly ball.", "picture": "img/packs/wild-animals/hedgehog.svg"}, {"name": "Owl", "values": [3, 70, 60, 20, 3], "note": "It cannot roll its eyes, so it turns its whole head.", "picture": "img/packs/wild-animals/owl.svg"}, {"name": "Flamingo", "values": [3, 130, 60, 35, 1], "note": "It hatches grey. Its food turns it pink.", "picture": "img/packs/wild-animals/flamingo.svg"}, {"name": "Penguin", "values": [30, 115, 12, 20, 1], "note": "The father keeps the egg warm on his feet.", "picture": "img/packs/wild-animals/penguin.svg"}, {"name": "Crocodile", "values": [400, 450, 30, 60, 50], "note": "The mother carries her babies gently in her mouth.", "picture": "img/packs/wild-animals/crocodile.svg"}, {"name": "Python", "values": [40, 400, 2, 20, 35], "note": "It smells the air with its forked tongue.", "picture": "img/packs/wild-animals/python.svg"}, {"name": "Sea turtle", "values": [150, 110, 35, 70, 110], "note": "She swims back to lay eggs where she once hatched.", "picture": "img/packs/wild-animals/sea-turtle.svg"}, {"name": "Shark", "values": [1000, 480, 40, 70, 7], "note": "When a tooth falls out, a new one takes its place.", "picture": "img/packs/wild-animals/shark.svg"}, {"name": "Blue whale", "values": [130000, 2500, 35, 85, 1], "note": "It is bigger than any other animal alive.", "picture": "img/packs/wild-animals/blue-whale.svg"}]',24,0,1,'2025-12-31 23:59:57',NULL,'1,234.5');
INSERT INTO "trumps_storedpack" VALUES('c1c91e331ba84e4287d438e09741fce9','Animals','[{"name": "Mass", "unit": "kg", "lower_wins": false}, {"name": "Legs", "unit": "", "lower_wins": true}]','[{"name": "Owl", "values": [1.5, 2], "picture": "a65fcc7bc50a21fa834f543eb969a472"}, {"name": "Elk", "values": [600, 4]}, {"name": "Eel", "values": [3, 0]}, {"name": "Ant", "values": [null, 6]}]',4,0,2,'2026-12-31 09:55:40.862775','e563cb5bf83146cdb8375b1b41dde504','1,234.5');
INSERT INTO "trumps_storedpack" VALUES('30965454b4ad4af494d1dca65368d1fb','Animals','[{"name": "Mass", "unit": "kg", "lower_wins": false}, {"name": "Legs", "unit": "", "lower_wins": true}]','[{"name": "Owl", "values": [1.5, 2], "picture": "b2317ffd569dda75eac6694809cf5e93"}, {"name": "Elk", "values": [600, 4]}, {"name": "Eel", "values": [3, 0]}, {"name": "Ant", "values": [null, 6]}]',4,0,2,'2026-12-31 09:55:40.980064','eb9968ce544f437ba9dda096e2e4bcc3','1,234.5');
CREATE TABLE "trumps_tournament" ("id" char(32) NOT NULL PRIMARY KEY, "name" varchar(80) NOT NULL, "pack_name" text NOT NULL, "format" varchar(11) NOT NULL, "deals" smallint unsigned NOT NULL CHECK ("deals" >= 0), "return_game" varchar(10) NOT NULL, "round_limit" smallint unsigned NOT NULL CHECK ("round_limit" >= 0), "turn_seconds" integer unsigned NOT NULL CHECK ("turn_seconds" >= 0), "status" varchar(8) NOT NULL, "round" smallint unsigned NOT NULL CHECK ("round" >= 0), "rounds" smallint unsigned NULL CHECK ("rounds" >= 0), "cut_short" bool NOT NULL, "version" integer unsigned NOT NULL CHECK ("version" >= 0), "created" datetime NOT NULL, "organiser_id" char(32) NULL REFERENCES "players_player" ("id") DEFERRABLE INITIALLY DEFERRED, "school_class_id" char(32) NULL REFERENCES "classes_schoolclass" ("id") DEFERRABLE INITIALLY DEFERRED, "snapshot_id" varchar(64) NOT NULL REFERENCES "trumps_packsnapshot" ("digest") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "trumps_tournament" VALUES('bda2861c79114d0b99b25a5995e5341f','Friday cup','Ladder','round_robin',1,'none',2,60,'finished',1,1,0,3,'2026-12-31 09:55:40.909996','e563cb5bf83146cdb8375b1b41dde504','fa095c65c8404fa9967e4c3dabf3583b','de37deefcf6cc82f60db8cb9957e506ee22432f323d397c0b74cae3191a49d33');
INSERT INTO "trumps_tournament" VALUES('3b7377d728a9427abd2c0481d6b3e2a4','Friday cup','Ladder','round_robin',1,'none',2,60,'finished',1,1,0,3,'2026-12-31 09:55:41.023383','eb9968ce544f437ba9dda096e2e4bcc3','d925f3b23a644509bac080572b67a6c7','de37deefcf6cc82f60db8cb9957e506ee22432f323d397c0b74cae3191a49d33');
CREATE UNIQUE INDEX "django_content_type_app_label_model_76bd3d3b_uniq" ON "django_content_type" ("app_label", "model");
CREATE UNIQUE INDEX "auth_group_permissions_group_id_permission_id_0cd325b0_uniq" ON "auth_group_permissions" ("group_id", "permission_id");
CREATE INDEX "auth_group_permissions_group_id_b120cbf9" ON "auth_group_permissions" ("group_id");
CREATE INDEX "auth_group_permissions_permission_id_84c5c92e" ON "auth_group_permissions" ("permission_id");
CREATE UNIQUE INDEX "auth_permission_content_type_id_codename_01ab375a_uniq" ON "auth_permission" ("content_type_id", "codename");
CREATE INDEX "auth_permission_content_type_id_2f476e4b" ON "auth_permission" ("content_type_id");
CREATE UNIQUE INDEX "players_player_groups_player_id_group_id_f0f08112_uniq" ON "players_player_groups" ("player_id", "group_id");
CREATE INDEX "players_player_groups_player_id_05fbd2b9" ON "players_player_groups" ("player_id");
CREATE INDEX "players_player_groups_group_id_d49437ee" ON "players_player_groups" ("group_id");
CREATE UNIQUE INDEX "players_player_user_permissions_player_id_permission_id_2eab507e_uniq" ON "players_player_user_permissions" ("player_id", "permission_id");
CREATE INDEX "players_player_user_permissions_player_id_9f79ca06" ON "players_player_user_permissions" ("player_id");
CREATE INDEX "players_player_user_permissions_permission_id_a765c573" ON "players_player_user_permissions" ("permission_id");
CREATE INDEX "players_retrykey_created_70d82d02" ON "players_idempotencykey" ("created");
CREATE INDEX "django_admin_log_content_type_id_c4bce8eb" ON "django_admin_log" ("content_type_id");
CREATE INDEX "django_admin_log_user_id_c564eba6" ON "django_admin_log" ("user_id");
CREATE INDEX "axes_accessattempt_user_agent_ad89678b" ON "axes_accessattempt" ("user_agent");
CREATE INDEX "axes_accessattempt_ip_address_10922d9c" ON "axes_accessattempt" ("ip_address");
CREATE INDEX "axes_accessattempt_username_3f2d4ca0" ON "axes_accessattempt" ("username");
CREATE UNIQUE INDEX "axes_accessattempt_username_ip_address_user_agent_8ea22282_uniq" ON "axes_accessattempt" ("username", "ip_address", "user_agent");
CREATE INDEX "axes_accessfailurelog_user_agent_ea145dda" ON "axes_accessfailurelog" ("user_agent");
CREATE INDEX "axes_accessfailurelog_ip_address_2e9f5a7f" ON "axes_accessfailurelog" ("ip_address");
CREATE INDEX "axes_accessfailurelog_username_a8b7e8a4" ON "axes_accessfailurelog" ("username");
CREATE INDEX "axes_accesslog_user_agent_0e659004" ON "axes_accesslog" ("user_agent");
CREATE INDEX "axes_accesslog_ip_address_86b417e5" ON "axes_accesslog" ("ip_address");
CREATE INDEX "axes_accesslog_username_df93064b" ON "axes_accesslog" ("username");
CREATE INDEX "poker_linkedrange_last_used_b05569b1" ON "poker_linkedrange" ("last_used");
CREATE INDEX "poker_reviews" ON "poker_review" ("player_id", "created" DESC);
CREATE INDEX "poker_review_ticket_3fb52a6f" ON "poker_review" ("ticket");
CREATE INDEX "biggest_pots" ON "poker_reviewedhand" ("review_id", "pot_order" DESC);
CREATE INDEX "poker_workouts" ON "poker_workout" ("player_id", "created" DESC);
CREATE INDEX "game_predic_player__ff4b97_idx" ON "game_prediction" ("player_id", "created" DESC);
CREATE INDEX "game_setdri_player__66f48a_idx" ON "game_setdrill" ("player_id", "created" DESC);
CREATE UNIQUE INDEX "classes_schoolclass_teachers_schoolclass_id_player_id_805d8354_uniq" ON "classes_schoolclass_teachers" ("schoolclass_id", "player_id");
CREATE INDEX "classes_schoolclass_teachers_schoolclass_id_9a250f6c" ON "classes_schoolclass_teachers" ("schoolclass_id");
CREATE INDEX "classes_schoolclass_teachers_player_id_7786820f" ON "classes_schoolclass_teachers" ("player_id");
CREATE INDEX "classes_membership_player_id_9aaa5e0e" ON "classes_membership" ("player_id");
CREATE INDEX "classes_ass_school__b248e9_idx" ON "classes_assignment" ("school_class_id", "created" DESC);
CREATE INDEX "classes_attempt_membership_id_01ab10d0" ON "classes_attempt" ("membership_id");
CREATE INDEX "classes_liv_school__846e05_idx" ON "classes_livequiz" ("school_class_id", "created" DESC);
CREATE UNIQUE INDEX "one_running_quiz_per_class" ON "classes_livequiz" ("school_class_id") WHERE "is_running";
CREATE INDEX "classes_liveseat_membership_id_905bb8fd" ON "classes_liveseat" ("membership_id");
CREATE UNIQUE INDEX "one_copy_of_a_published_stack" ON "game_stack" ("player_id", "published") WHERE NOT ("published" = '');
CREATE INDEX "game_stack_player__578d00_idx" ON "game_stack" ("player_id", "created" DESC);
CREATE INDEX "game_storedround_stack_id_9644a48c" ON "game_storedround" ("stack_id");
CREATE INDEX "game_stored_player__47db9c_idx" ON "game_storedround" ("player_id", "created" DESC);
CREATE INDEX "game_drilla_player__4f455d_idx" ON "game_drillanswer" ("player_id", "created" DESC);
CREATE INDEX "game_drilla_stack_i_a95e2f_idx" ON "game_drillanswer" ("stack_id", "created" DESC);
CREATE UNIQUE INDEX "one_answer_per_logged_id" ON "game_drillanswer" ("player_id", "logged_id") WHERE "logged_id" IS NOT NULL;
CREATE INDEX "django_session_expire_date_a5c62663" ON "django_session" ("expire_date");
CREATE INDEX "players_playersession_player_id_2cd03304" ON "players_playersession" ("player_id");
CREATE INDEX "deck_rank" ON "trumps_herodeck" ("wins" DESC, "losses", "player_id") WHERE ("wins" > 0 OR "losses" > 0 OR "draws" > 0);
CREATE INDEX "match_rank" ON "trumps_matchrecord" ("wins" DESC, "losses", "player_id") WHERE ("wins" > 0 OR "losses" > 0 OR "draws" > 0);
CREATE INDEX "rating_rank" ON "trumps_rating" ("is_program", "floor" DESC, "player_id");
CREATE INDEX "trumps_ratedgame_match_id_05697935" ON "trumps_ratedgame" ("match_id");
CREATE INDEX "trumps_ratedgame_rival_id_cb0df516" ON "trumps_ratedgame" ("rival_id");
CREATE INDEX "trumps_picture_photo_id_fbd3651d" ON "trumps_picture" ("photo_id");
CREATE UNIQUE INDEX "trumps_picture_drafts_picture_id_packdraft_id_efe768e4_uniq" ON "trumps_picture_drafts" ("picture_id", "packdraft_id");
CREATE INDEX "trumps_picture_drafts_picture_id_45b737ec" ON "trumps_picture_drafts" ("picture_id");
CREATE INDEX "trumps_picture_drafts_packdraft_id_c71eeec4" ON "trumps_picture_drafts" ("packdraft_id");
CREATE UNIQUE INDEX "trumps_picture_packs_picture_id_storedpack_id_53a32090_uniq" ON "trumps_picture_packs" ("picture_id", "storedpack_id");
CREATE INDEX "trumps_picture_packs_picture_id_e24ec37f" ON "trumps_picture_packs" ("picture_id");
CREATE INDEX "trumps_picture_packs_storedpack_id_298c5361" ON "trumps_picture_packs" ("storedpack_id");
CREATE UNIQUE INDEX "trumps_picture_snapshots_picture_id_packsnapshot_id_81998977_uniq" ON "trumps_picture_snapshots" ("picture_id", "packsnapshot_id");
CREATE INDEX "trumps_picture_snapshots_picture_id_e40ae99a" ON "trumps_picture_snapshots" ("picture_id");
CREATE INDEX "trumps_picture_snapshots_packsnapshot_id_f6307790" ON "trumps_picture_snapshots" ("packsnapshot_id");
CREATE INDEX "packs_by_player" ON "trumps_storedpack" ("player_id", "created" DESC);
CREATE INDEX "trumps_match_snapshot_id_980074e6" ON "trumps_match" ("snapshot_id");
CREATE INDEX "matches_by_seed" ON "trumps_match" ("seed");
CREATE INDEX "trumps_tournament_status_356044d7" ON "trumps_tournament" ("status");
CREATE INDEX "trumps_tournament_organiser_id_4731abc3" ON "trumps_tournament" ("organiser_id");
CREATE INDEX "trumps_tournament_school_class_id_977bc8a9" ON "trumps_tournament" ("school_class_id");
CREATE INDEX "trumps_tournament_snapshot_id_e907f8e4" ON "trumps_tournament" ("snapshot_id");
CREATE INDEX "trumps_pairing_first_id_7214a384" ON "trumps_pairing" ("first_id");
CREATE INDEX "trumps_pairing_second_id_50683283" ON "trumps_pairing" ("second_id");
CREATE INDEX "pairings_in_play" ON "trumps_pairing" ("tournament_id") WHERE NOT "finished";
CREATE INDEX "trumps_entrant_player_id_3eeff420" ON "trumps_entrant" ("player_id");
CREATE INDEX "trumps_packdraft_created_cc26974f" ON "trumps_packdraft" ("created");
CREATE INDEX "trumps_packdraft_player_id_81bc89c1" ON "trumps_packdraft" ("player_id");
CREATE INDEX "trumps_invitation_listed_until_e013afb9" ON "trumps_invitation" ("listed_until");
CREATE INDEX "trumps_invitation_challenged_id_f7c3054a" ON "trumps_invitation" ("challenged_id");
CREATE INDEX "trumps_match_device_owner_id_5b1b764a" ON "trumps_match" ("device_owner_id");
CREATE INDEX "seats_by_date" ON "trumps_seat" ("player_id", "created" DESC);
CREATE INDEX "seats_by_outcome" ON "trumps_seat" ("player_id", "outcome");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('django_migrations',68);
INSERT INTO "sqlite_sequence" VALUES('django_content_type',51);
INSERT INTO "sqlite_sequence" VALUES('auth_permission',200);
INSERT INTO "sqlite_sequence" VALUES('auth_group',0);
INSERT INTO "sqlite_sequence" VALUES('django_admin_log',0);
INSERT INTO "sqlite_sequence" VALUES('axes_accessattempt',0);
INSERT INTO "sqlite_sequence" VALUES('axes_accesslog',0);
INSERT INTO "sqlite_sequence" VALUES('poker_question',2);
INSERT INTO "sqlite_sequence" VALUES('poker_reviewedhand',6);
INSERT INTO "sqlite_sequence" VALUES('game_storedguess',2);
INSERT INTO "sqlite_sequence" VALUES('classes_membership',2);
INSERT INTO "sqlite_sequence" VALUES('classes_liveseat',2);
INSERT INTO "sqlite_sequence" VALUES('game_drillanswer',2);
INSERT INTO "sqlite_sequence" VALUES('game_drillitem',2);
INSERT INTO "sqlite_sequence" VALUES('trumps_matchround',6);
INSERT INTO "sqlite_sequence" VALUES('trumps_pairing',2);
INSERT INTO "sqlite_sequence" VALUES('trumps_entrant',4);
INSERT INTO "sqlite_sequence" VALUES('trumps_seat',14);
INSERT INTO "sqlite_sequence" VALUES('trumps_ratedgame',4);
INSERT INTO "sqlite_sequence" VALUES('players_idempotencykey',2);
INSERT INTO "sqlite_sequence" VALUES('classes_schoolclass_teachers',2);
INSERT INTO "sqlite_sequence" VALUES('trumps_picture_packs',2);
COMMIT;
