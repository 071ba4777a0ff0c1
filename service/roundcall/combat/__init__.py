"""The vocabulary and the engine. No Flask, no marshmallow, no I/O."""
