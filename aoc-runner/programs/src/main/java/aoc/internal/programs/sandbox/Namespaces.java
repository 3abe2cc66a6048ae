package aoc.internal.programs.sandbox;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Linux's namespaces, through {@code unshare}, which nearly every system has. The process gets its
 * own, empty network, and its own list of mounts, in which all but some are made read-only.
 */
final class Namespaces implements Sandbox {
  /** Takes the folders to hide, "--", those to leave writable, "--", and the command. */
  private static final String SET_UP =
      """
      set -e
      mounts=$(cut -d' ' -f5,6 /proc/self/mountinfo)
      printf '%s\\n' "$mounts" | while read -r path options; do
        case $options in ro*) continue ;; esac
        case $path in *\\\\*) path=$(printf %b "$(printf %s "$path" | sed 's/\\\\/\\\\0/g')") ;; esac
        mount -o remount,bind,ro "$path" 2>/dev/null || [ ! -x "$path" ]
      done
      [ ! -d /dev/shm ] || mount -t tmpfs none /dev/shm
      while [ "$1" != -- ]; do mount -t tmpfs none "$1"; shift; done
      shift
      while [ "$1" != -- ]; do mount --bind "$1" "$1"; mount -o remount,bind,rw "$1"; shift; done
      shift
      cd "$PWD"
      setpriv --bounding-set=-all --inh-caps=-all "$@"
      exit
      """;

  @Override
  public List<String> prefix(Access access) {
    List<String> words = new ArrayList<>(List.of("unshare", "--user", "--map-root-user"));
    Collections.addAll(words, "--mount", "--ipc", "--pid", "--fork", "--kill-child");
    if (!access.network()) {
      words.add("--net");
    }
    Collections.addAll(words, "sh", "-c", SET_UP, "sh");
    words.addAll(access.network() ? List.of() : ServiceSockets.folders());
    words.add("--");
    access.writable().forEach(folder -> words.add(folder.toString()));
    words.add("--");
    return words;
  }
}
