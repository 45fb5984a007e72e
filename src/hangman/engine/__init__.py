"""The rules: immutable, with the standard library only. They read no file but the alphabets."""
