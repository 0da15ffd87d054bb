"""The figures in docs/contributors/performance.md."""
