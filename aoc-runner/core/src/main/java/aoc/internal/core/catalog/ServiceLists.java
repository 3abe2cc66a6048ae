package aoc.internal.core.catalog;

import aoc.internal.kit.Installation;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Optional;

/**
 * Loads the runner's own classes, but looks for their lists of services in {@code lib/services},
 * where packaging has copied them. To find them in the jars, Java would open every one of those,
 * which takes a tenth of a short run.
 */
public final class ServiceLists extends ClassLoader {
  /** The loader to list the bundled services with. */
  public static final ClassLoader BUNDLED = ofInstallation();

  /** One for each jar that has lists. */
  private final List<File> folders;

  private ServiceLists(List<File> folders) {
    super(ServiceLists.class.getClassLoader());
    this.folders = folders;
  }

  /** Without the copies, as in a build's tests, the class path is searched after all. */
  private static ClassLoader ofInstallation() {
    Optional<Path> installation = Installation.find();
    File[] folders =
        installation.isEmpty()
            ? null
            : installation.get().resolve("lib/services").toFile().listFiles();
    return folders == null
        ? ServiceLists.class.getClassLoader()
        : new ServiceLists(Arrays.stream(folders).sorted().toList());
  }

  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    List<URL> found = new ArrayList<>();
    for (File folder : folders) {
      File list = new File(folder, name);
      if (list.isFile()) {
        found.add(list.toURI().toURL());
      }
    }
    return Collections.enumeration(found);
  }
}
