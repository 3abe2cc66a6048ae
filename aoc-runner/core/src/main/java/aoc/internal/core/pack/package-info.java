/**
 * Packs. A pack is a store with one profile, as a tar archive that is encrypted in the age format,
 * so that it may be committed to a public repository. It is opened only in memory.
 */
@NullMarked
package aoc.internal.core.pack;

import org.jspecify.annotations.NullMarked;
