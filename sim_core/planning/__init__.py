"""The collective planner: matching, selection and realization. It knows no sport."""
