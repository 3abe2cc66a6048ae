package aoc.internal.core.pack;

import aoc.api.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;

/** Files by name, as a tar archive. It is not compressed, so what it holds is no larger than it. */
final class Tar {
  private static final int OWNER_ONLY = 0600;

  /** What would lead out of the folder in which tar unpacks: "/x", "C:x", "..\x" or "a/../../x". */
  private static final Pattern ESCAPE = Pattern.compile("^/|[:\\\\]|(^|/)\\.\\.(/|$)");

  private Tar() {}

  static byte[] of(SortedMap<String, byte[]> files) throws IOException {
    ByteArrayOutputStream archive = new ByteArrayOutputStream();
    try (TarArchiveOutputStream out = new TarArchiveOutputStream(archive, "UTF-8")) {
      out.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        TarArchiveEntry entry = new TarArchiveEntry(file.getKey());
        entry.setMode(OWNER_ONLY);
        entry.setModTime(0);
        entry.setSize(file.getValue().length);
        out.putArchiveEntry(entry);
        out.write(file.getValue());
        out.closeArchiveEntry();
      }
    }
    return archive.toByteArray();
  }

  /** Refuses an archive that holds anything but plain files and folders within its own. */
  static SortedMap<String, byte[]> files(byte[] archive) throws IOException {
    SortedMap<String, byte[]> files = new TreeMap<>();
    try (TarArchiveInputStream in =
        new TarArchiveInputStream(new ByteArrayInputStream(archive), "UTF-8")) {
      for (TarArchiveEntry entry; (entry = in.getNextEntry()) != null; ) {
        if (ESCAPE.matcher(entry.getName()).find() || !(entry.isDirectory() || isPlain(entry))) {
          throw new BadInputException(
              "its entry '" + entry.getName() + "' is not a plain file within the pack");
        }
        if (!entry.isDirectory()) {
          files.put(entry.getName().replaceFirst("^\\./", ""), in.readAllBytes());
        }
      }
    }
    return files;
  }

  /** A sparse file is refused, as a few bytes of it can stand for any number of zeros. */
  private static boolean isPlain(TarArchiveEntry entry) {
    return entry.getLinkFlag() == TarConstants.LF_NORMAL && !entry.isSparse();
  }
}
