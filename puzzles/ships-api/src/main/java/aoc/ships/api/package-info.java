/**
 * The seam for spaceship searches. Start at {@link aoc.ships.api.ShipEngine}; everything public
 * here is kept for good.
 */
@NullMarked
package aoc.ships.api;

import org.jspecify.annotations.NullMarked;
