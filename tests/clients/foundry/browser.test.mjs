// The suites share one browser and one service, which cost more to start than most of their tests. Each also runs
// alone, with `node --test`.

import "./bookkeeping.suite.mjs";
import "./failures.suite.mjs";
import "./fights.suite.mjs";
import "./five-minute-check.suite.mjs";
import "./habits.suite.mjs";
import "./house-rules.suite.mjs";
import "./offers.suite.mjs";
import "./platform.suite.mjs";
import "./random-fights.suite.mjs";
import "./regressions.suite.mjs";
import "./stored.suite.mjs";
