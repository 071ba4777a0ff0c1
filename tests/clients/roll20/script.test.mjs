// The suites share one service and one compiled script, which cost more to start than most of their tests. Each
// also runs alone, with `node --test`.

import "./bookkeeping.suite.mjs";
import "./declaring.suite.mjs";
import "./failures.suite.mjs";
import "./five-minute-check.suite.mjs";
import "./habits.suite.mjs";
import "./offers.suite.mjs";
import "./picking.suite.mjs";
import "./playing.suite.mjs";
import "./random-fights.suite.mjs";
import "./rules.suite.mjs";
import "./stored.suite.mjs";
import "./tracker.suite.mjs";
import "./undo.suite.mjs";
