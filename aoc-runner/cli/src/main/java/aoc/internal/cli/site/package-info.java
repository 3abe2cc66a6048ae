/** The commands that talk to the site. */
@NullMarked
package aoc.internal.cli.site;

import org.jspecify.annotations.NullMarked;
