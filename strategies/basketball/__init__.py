"""The keys that only basketball strategies have."""
