package aoc.year2024;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 9: Disk Fragmenter.
 *
 * <p>Techniques: simulation, greedy choice.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Does a file's ID fit one character?</i>
 *
 * <p>No, so lay the disk out as an array of numbers, and not as a text. Then move one index from
 * the left to the next free block, and one from the right to the last used block, and swap until
 * they meet. The checksum needs 64 bits.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What if you kept the gaps, and not the blocks?</i>
 *
 * <p>List the files and the gaps, each with its start and its size. For each file from the last,
 * take the first gap that is large enough and lies to its left, and shrink that gap from the front.
 * The space that a file frees is right of all the files still to move, so forget it.
 *
 * <h2>The code</h2>
 *
 * <p>Nothing is moved: each piece of a file is added to the checksum where it ends up. Gaps only
 * shrink, so for each file size the search for the leftmost gap that fits goes on from where it
 * last stopped. {@link Day09Plain} really moves the blocks.
 */
@AutoService(Day.class)
public final class Day09 extends Day {
  /** File i has the ID i, and gap i follows it. */
  private record Disk(int[] fileStart, int[] fileSize, int[] gapStart, int[] gapSize) {}

  @Override
  public List<Example> examples() {
    // 00.111..22 becomes 0021112 block by block, and 00.11122 file by file.
    return List.of(Example.of("21322\n").part1(28).part2(38));
  }

  @Override
  public Object part1(Input input) {
    Disk disk = parse(input);
    long checksum = 0;
    int gap = 0;
    for (int file = disk.fileSize().length - 1; file > 0; file--) {
      int left = disk.fileSize()[file];
      while (left > 0 && gap < file) {
        int moved = Math.min(left, disk.gapSize()[gap]);
        checksum = Math.addExact(checksum, checksum(file, fill(disk, gap, moved), moved));
        left -= moved;
        gap += disk.gapSize()[gap] == 0 ? 1 : 0;
      }
      checksum = Math.addExact(checksum, checksum(file, disk.fileStart()[file], left));
    }
    return checksum;
  }

  @Override
  public Object part2(Input input) {
    Disk disk = parse(input);
    int[] firstFit = new int[10];
    long checksum = 0;
    for (int file = disk.fileSize().length - 1; file > 0; file--) {
      int size = disk.fileSize()[file];
      while (firstFit[size] < file && disk.gapSize()[firstFit[size]] < size) {
        firstFit[size]++;
      }
      int start = firstFit[size] < file ? fill(disk, firstFit[size], size) : disk.fileStart()[file];
      checksum = Math.addExact(checksum, checksum(file, start, size));
    }
    return checksum;
  }

  /** Takes blocks from the front of a gap, and gives the first one's position. */
  private static int fill(Disk disk, int gap, int blocks) {
    int start = disk.gapStart()[gap];
    disk.gapStart()[gap] += blocks;
    disk.gapSize()[gap] -= blocks;
    return start;
  }

  private static long checksum(int file, long start, int blocks) {
    return file * (start * blocks + blocks * (blocks - 1L) / 2);
  }

  private static Disk parse(Input input) {
    String digits = input.trimmed().line().only("0123456789");
    int files = (digits.length() + 1) / 2;
    Disk disk = new Disk(new int[files], new int[files], new int[files], new int[files]);
    int position = 0;
    int gap = 0;
    for (int i = 0; i < digits.length(); i++) {
      int size = digits.charAt(i) - '0';
      if (i % 2 == 1) {
        disk.gapSize()[gap] += size;
      } else if (size > 0) { // An empty file does not divide the gap around it.
        gap = i / 2;
        disk.fileStart()[gap] = position;
        disk.fileSize()[gap] = size;
        disk.gapStart()[gap] = position + size;
      }
      position += size;
    }
    return disk;
  }
}
