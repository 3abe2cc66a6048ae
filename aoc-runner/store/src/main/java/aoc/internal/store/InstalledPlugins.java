package aoc.internal.store;

import aoc.api.BadInputException;
import aoc.internal.kit.AtomicFiles;
import aoc.internal.kit.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The plugins in the store, each a jar or a folder of jars. */
public final class InstalledPlugins {
  private final Store store;
  private final Path folder;

  InstalledPlugins(Store store, Path folder) {
    this.store = store;
    this.folder = folder;
  }

  /** A plugin's name: its file's, without ".jar" or a version, in the letters of an engine name. */
  public static String nameOf(Path plugin) {
    String name =
        ("" + plugin.getFileName())
            .toLowerCase(Locale.ROOT)
            .replaceFirst("(-[0-9]+\\.[0-9].*)?\\.jar$", "")
            .replaceAll("[^a-z0-9]+", "-")
            .replaceAll("^-|-$", "");
    return name.isEmpty() ? "plugin" : name;
  }

  public List<Path> paths() {
    return Disk.names(folder).stream()
        .map(folder::resolve)
        .filter(path -> path.toString().endsWith(".jar") || Files.isDirectory(path))
        .toList();
  }

  /** Copies a plugin in. Replacing one of the same name needs {@code force}. */
  public Change add(Path plugin, boolean force) {
    WindowsNames.check("plugin", nameOf(plugin), folder);
    return store.locked(
        () -> {
          Optional<Path> old = find(nameOf(plugin));
          if (old.isPresent() && !force) {
            throw new BadInputException(
                "a plugin named '" + nameOf(plugin) + "' is installed; use --force to replace it");
          }
          Path draft = folder.resolve(".new");
          try {
            Files.createDirectories(folder);
            FileTrees.delete(draft);
            FileTrees.copy(plugin, draft);
            if (old.isPresent()) {
              retire(old.get());
            }
            String name = nameOf(plugin) + (Files.isDirectory(draft) ? "" : ".jar");
            AtomicFiles.move(draft, folder.resolve(name));
          } catch (IOException e) {
            throw StoreException.cannot("install into", folder, e);
          }
          return old.isPresent() ? Change.REPLACED : Change.ADDED;
        });
  }

  public void remove(String name) {
    store.update(
        () -> {
          Path plugin =
              find(name)
                  .orElseThrow(
                      () ->
                          Names.unknown(
                              "plugin",
                              name,
                              paths().stream().map(InstalledPlugins::nameOf).toList()));
          try {
            retire(plugin);
          } catch (IOException e) {
            throw StoreException.cannot("remove", plugin, e);
          }
        });
  }

  /** A rename, so that no reader sees half a folder. */
  private void retire(Path plugin) throws IOException {
    Path old = folder.resolve(".old-" + nameOf(plugin));
    FileTrees.delete(old);
    AtomicFiles.move(plugin, old);
  }

  private Optional<Path> find(String name) {
    return paths().stream()
        .filter(path -> nameOf(path).equals(name) || name.equals("" + path.getFileName()))
        .findFirst();
  }
}
