-- Takes the store of format-1 to format 2, with the rows that the second release's rules give its runs.
-- Users' stores are like this, so it never changes.

CREATE INDEX trust_entries ON log (position) WHERE instr(entry, '"kind":"trust.');

CREATE TABLE run_terms (
    key TEXT, value TEXT, block INTEGER, members INTEGER NOT NULL, PRIMARY KEY (key, value, block)) WITHOUT ROWID;
CREATE TABLE blob_uses (sha256 TEXT, run_id TEXT, PRIMARY KEY (sha256, run_id)) WITHOUT ROWID;
CREATE INDEX blob_uses_by_run ON blob_uses (run_id);
CREATE TABLE retention (id INTEGER PRIMARY KEY CHECK (id = 1), position INTEGER NOT NULL);

INSERT INTO run_terms VALUES
    ('exit', '0', 0, 2),
    ('exit', '1', 0, 16),
    ('exit', '4', 0, 4),
    ('file', 'allocate.sh', 0, 16),
    ('file', 'data.csv', 0, 2),
    ('file', 'hello.js', 0, 4),
    ('file', 'report.py', 0, 2),
    ('file', 'report.txt', 0, 2),
    ('hash#', '03873dc9de4c26a61c6206918e5ec69676dcc09f014b62d4abc8dbc2ab170022', 0, 2),
    ('hash#', '14964c0b9b98716fa48496c56af027ef9c75c6616761bdd6f951d3c9589a16b8', 0, 2),
    ('hash#', '25c819f762efac2931208ae0fe3ffa865192bd16fe0ef107dbc71af111d91a69', 0, 16),
    ('hash#', '45ace4b9e8070d9c80e2ceb1a0cb6f3bade07ce992a075bdbbe1438817980f5b', 0, 16),
    ('hash#', '67ac8dd6cc9af4fc1d452ce6a5a11d29ee13cb7eef70c498f7665706e2dd24c8', 0, 2),
    ('hash#', '6ab979b52e8165c54d5154ef32e63fb9c3325942eec0f21ff3c287acc7805c30', 0, 2),
    ('hash#', '71573b922a87abc3fd1a957f2cfa09d9e16998567dd878a85e12166112751806', 0, 4),
    ('hash#', '8e7f41be2675b2b1713ed58db2306a027a067cae0de841bd73230ed26313c8de', 0, 4),
    ('hash#', 'e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 0, 18),
    ('hash#', 'e46dc2781a0692a68f2fb5db586965b35cdf159c0c20559953ae576eee651bea', 0, 4),
    ('id', 'run-a03b24363e725627ad0f', 0, 2),
    ('id', 'run-b422223a908a9e125f78', 0, 8),
    ('id', 'run-d4aa46e2fc9191e00461', 0, 4),
    ('id', 'run-e7fe5d7699a65c5fb27b', 0, 16),
    ('image#', 'd3d9a3e406db2a29592c88493d397b5ecd748e93791d0e9503b517a067519c55', 0, 22),
    ('outcome', 'fail', 0, 8),
    ('outcome', 'pass', 0, 22),
    ('policy', 'default', 0, 22),
    ('policy', 'default@1', 0, 22),
    ('policy#', '2a640e9a5187f86fb03f4818d424b60e3df2786372465e63b0f94f633cf8e874', 0, 22),
    ('reason', 'there is no policy named nope. there are: analysis, default, interactive.', 0, 8),
    ('signer', 'o_3mvgvh1ydvdjp1_infng6bwtrprqoim8awddg7zqs', 0, 22),
    ('status', 'failed', 0, 20),
    ('status', 'rejected', 0, 8),
    ('status', 'succeeded', 0, 2),
    ('task', 't-1', 0, 2),
    ('tenant', 'local', 0, 30),
    ('time/1', '1798213311', 0, 2),
    ('time/1', '1798213314', 0, 4),
    ('time/1', '1798213318', 0, 24),
    ('time/3600', '1798210800', 0, 30),
    ('time/60', '1798213260', 0, 30),
    ('time/86400', '1798156800', 0, 30),
    ('tool', 'allocate.sh', 0, 16),
    ('tool', 'hello.js', 0, 4),
    ('tool', 'hello.py', 0, 8),
    ('tool', 'report.py', 0, 2),
    ('tool#', '45ace4b9e8070d9c80e2ceb1a0cb6f3bade07ce992a075bdbbe1438817980f5b', 0, 16),
    ('tool#', '6ab979b52e8165c54d5154ef32e63fb9c3325942eec0f21ff3c287acc7805c30', 0, 2),
    ('tool#', '8e7f41be2675b2b1713ed58db2306a027a067cae0de841bd73230ed26313c8de', 0, 4);

INSERT INTO blob_uses VALUES
    ('14964c0b9b98716fa48496c56af027ef9c75c6616761bdd6f951d3c9589a16b8', 'run-a03b24363e725627ad0f'),
    ('25c819f762efac2931208ae0fe3ffa865192bd16fe0ef107dbc71af111d91a69', 'run-e7fe5d7699a65c5fb27b'),
    ('67ac8dd6cc9af4fc1d452ce6a5a11d29ee13cb7eef70c498f7665706e2dd24c8', 'run-a03b24363e725627ad0f'),
    ('71573b922a87abc3fd1a957f2cfa09d9e16998567dd878a85e12166112751806', 'run-d4aa46e2fc9191e00461'),
    ('e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 'run-a03b24363e725627ad0f'),
    ('e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 'run-e7fe5d7699a65c5fb27b'),
    ('e46dc2781a0692a68f2fb5db586965b35cdf159c0c20559953ae576eee651bea', 'run-d4aa46e2fc9191e00461');

PRAGMA user_version = 2;
