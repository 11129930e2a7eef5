# Defects that the newest OpenJDK update of a release line has too. They show as FAIL, but do not fail the run.

- check: hooks/one-cannot-start
  outcome: other hooks lost
  reason: >-
    When a hook's start method throws, OpenJDK starts no further hook and waits for none.
    Measured on every release from 8 to 25.
