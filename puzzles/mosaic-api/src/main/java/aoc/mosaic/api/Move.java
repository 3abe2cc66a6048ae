package aoc.mosaic.api;

/** A colour for a cell. Both count from 0, and cells are numbered in reading order. */
public record Move(int cell, int colour) {}
