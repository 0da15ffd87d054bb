"""The market itself, which knows nothing of days or deaths: its ledger, maker and orders."""
