package aoc.internal.programs.language;

import aoc.internal.programs.Recipe;
import aoc.internal.programs.SourceTree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlTable;

/**
 * The Cargo package that a Rust source belongs to.
 *
 * @param manifest the path of its Cargo.toml
 */
record Crate(String manifest, TomlTable toml) {
  static Optional<Crate> of(SourceTree tree, String file) {
    return tree.nearest(file, "Cargo.toml")
        .map(path -> new Crate(path, Toml.parse(tree.words(path))));
  }

  /** The path from the root of a path in the crate, such as "src/main.rs". */
  String file(String path) {
    return SourceTree.resolve(SourceTree.folderOf(manifest), path);
  }

  /** The name by which its programs know its library. */
  String library() {
    return (toml.get("lib.name") instanceof String name ? name : name()).replace('-', '_');
  }

  /** Builds and starts the program whose {@code main} is in {@code entry}. */
  Recipe built(DayFile day, String entry) {
    boolean isExample = entry.startsWith(file("examples") + "/");
    String program = programAt(entry);
    List<String> where =
        manifest.equals("Cargo.toml") ? List.of() : List.of("--manifest-path", manifest);
    List<String> fetch = new ArrayList<>(List.of("cargo", "fetch"));
    fetch.addAll(where);
    List<String> build = new ArrayList<>(List.of("cargo", "build", "--release", "--offline"));
    build.addAll(where);
    Collections.addAll(
        build, "--target-dir", "{build}/target", isExample ? "--example" : "--bin", program);
    return day.built(
        entry, List.of(fetch, build), "target/release/" + (isExample ? "examples/" : "") + program);
  }

  /** As a {@code [[bin]]} names it, or else as Cargo does. */
  private String programAt(String entry) {
    List<Object> declared = toml.get("bin") instanceof TomlArray all ? all.toList() : List.of();
    for (Object each : declared) {
      if (each instanceof TomlTable bin && entry.equals(file("" + bin.get("path")))) {
        return "" + bin.get("name");
      }
    }
    if (entry.equals(file("src/main.rs"))) {
      return name();
    }
    return SourceTree.stemOf(entry.endsWith("/main.rs") ? SourceTree.folderOf(entry) : entry);
  }

  private String name() {
    return "" + toml.get("package.name");
  }
}
