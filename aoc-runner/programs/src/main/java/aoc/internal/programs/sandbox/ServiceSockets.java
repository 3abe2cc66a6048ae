package aoc.internal.programs.sandbox;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Linux's services listen on sockets that are files, which a process without a network can still
 * open. Some would look up a host name for it, or start a program outside its sandbox.
 */
final class ServiceSockets {
  private ServiceSockets() {}

  /** The folders to hide. Not all of {@code /run}, where some systems keep programs and disks. */
  static List<String> folders() {
    return Stream.of("dbus", "systemd", "nscd", "avahi-daemon", "user")
        .map(name -> "/run/" + name)
        .filter(folder -> Files.isDirectory(Path.of(folder)))
        .toList();
  }
}
