/**
 * The seam for mosaic engines. Start at {@link aoc.mosaic.api.MosaicEngine}; everything public here
 * is kept for good.
 */
@NullMarked
package aoc.mosaic.api;

import org.jspecify.annotations.NullMarked;
