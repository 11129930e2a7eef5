# Defects that the newest OpenJDK update of a release line has too. They show as FAIL, but do not fail the run.

- check: hooks/one-cannot-start
  outcome: other hooks lost
  reason: >-
    When a hook's start method throws, OpenJDK starts no further hook and waits for none.
    Measured on 8 to 11, 17, and 20 to 25.

- check: virtual/one-carrier
  target:
    version: 21..23
  outcome: hook never gets a carrier
  reason: >-
    A virtual thread that calls exit keeps its carrier while it waits for the hooks, so with one carrier a virtual
    hook never runs. Measured on 21.0.10, 22.0.1 and 23.0.2; 24 and 25 end.

- check: native/destroy-from-daemon
  target:
    version: ..19
  outcome: worker not awaited
  reason: >-
    Called from a thread that is attached as a daemon, DestroyJavaVM shuts down while one non-daemon thread is still
    at work (JDK-8290732). Measured on 8 to 11 and 17; 20 to 25 wait.
  link: https://github.com/openjdk/jdk/pull/9803

- check: native/unload-after-failed-start
  outcome: never unloaded
  reason: >-
    When start-up fails, HotSpot ends the process without calling Agent_OnUnload.
    Measured on 8 to 11, 17, and 20 to 25.
