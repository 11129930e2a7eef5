package dev.exeunt.checks;

import dev.exeunt.harness.jdk.Target;

/** One check on one target. */
public record Trial(CheckCase check, Target target) {}
