package aoc.internal.programs.sandbox;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Linux's {@code bwrap}. It keeps the host's {@code /proc}, since containers forbid a new one, and
 * a process can then still learn the number by which we know it.
 */
final class Bubblewrap implements Sandbox {
  @Override
  public List<String> prefix(Access access) {
    List<String> words = new ArrayList<>(List.of("bwrap", "--unshare-all", "--cap-drop", "ALL"));
    Collections.addAll(words, "--die-with-parent", "--new-session");
    Collections.addAll(words, "--ro-bind", "/", "/", "--dev", "/dev");
    if (access.network()) {
      words.add("--share-net");
    } else {
      ServiceSockets.folders().forEach(folder -> Collections.addAll(words, "--tmpfs", folder));
    }
    for (Path folder : access.writable()) {
      Collections.addAll(words, "--bind", folder.toString(), folder.toString());
    }
    words.add("--");
    return words;
  }
}
