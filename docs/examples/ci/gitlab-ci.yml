# Splits the checks of one JDK over four jobs, then merges them. Expects exeunt.jar in the working folder.
stages: [test, report]

default:
  image: eclipse-temurin:21

shutdown:
  stage: test
  parallel: 4
  script:
    - java -jar exeunt.jar run --jdk "$JAVA_HOME" --shard "$CI_NODE_INDEX/$CI_NODE_TOTAL" --out "parts/$CI_NODE_INDEX"
  artifacts:
    when: always
    paths: [parts/*/results.json]

shutdown-report:
  stage: report
  when: always
  script:
    - java -jar exeunt.jar report parts --out report
  artifacts:
    when: always
    paths: [report]
    reports:
      junit: report/junit.xml
