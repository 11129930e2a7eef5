<?xml version="1.0" encoding="UTF-8"?>
<project name="exeunt" default="build" basedir=".">
  <description>Puts exeunt.jar where the playlist looks for it.</description>

  <property environment="env"/>
  <property name="DEST" location="${BUILD_ROOT}/functional/exeunt"/>

  <target name="build">
    <fail unless="env.EXEUNT_JAR" message="Set EXEUNT_JAR to the path of exeunt.jar."/>
    <copy file="${env.EXEUNT_JAR}" tofile="${DEST}/exeunt.jar"/>
    <copy file="playlist.xml" todir="${DEST}"/>
  </target>
</project>
