"""The games. Each is one package behind `protocol.Rules`, with no I/O, clock or wording."""
