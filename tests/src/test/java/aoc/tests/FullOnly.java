package aoc.tests;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** A test that is too slow for every build. Without {@code -Dfull} it counts as skipped. */
@Retention(RetentionPolicy.RUNTIME)
@EnabledIfSystemProperty(named = "aoc.full", matches = "true", disabledReason = "it needs -Dfull")
@interface FullOnly {}
