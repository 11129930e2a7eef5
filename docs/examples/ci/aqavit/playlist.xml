<?xml version="1.0" encoding="UTF-8"?>
<playlist xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:noNamespaceSchemaLocation="../../TKG/resources/playlist.xsd">
  <test>
    <testCaseName>exeunt</testCaseName>
    <!-- Exeunt runs on EXEUNT_JAVA_HOME (17 or later), or else on the JDK under test. -->
    <command>$(Q)$(or $(EXEUNT_JAVA_HOME),$(TEST_JDK_HOME))$(D)bin$(D)java$(Q) -jar $(Q)$(TEST_RESROOT)$(D)exeunt.jar$(Q) run \
    --jdk $(Q)$(TEST_JDK_HOME)$(Q) --variant $(Q)aqa=$(JVM_OPTIONS)$(Q) --out $(REPORTDIR); \
    $(TEST_STATUS)</command>
    <platformRequirements>os.linux</platformRequirements>
    <levels>
      <level>extended</level>
    </levels>
    <groups>
      <group>functional</group>
    </groups>
  </test>
</playlist>
