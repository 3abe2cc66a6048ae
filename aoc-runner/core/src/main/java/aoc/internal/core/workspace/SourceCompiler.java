package aoc.internal.core.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Compiles as much of a workspace as it can. javac writes nothing once any file has an error, so
 * the files with errors are set aside and the rest tried again, until what remains compiles.
 */
final class SourceCompiler {
  private final Map<String, String> sources;
  private final List<Path> classPath;
  private final List<String> usersOptions;
  private final Map<String, List<String>> classesByFile = new HashMap<>();

  /** The sources are texts by file name. */
  SourceCompiler(Map<String, String> sources, List<Path> classPath, List<String> usersOptions) {
    this.usersOptions = usersOptions;
    this.sources = sources;
    this.classPath = classPath;
  }

  /** Writes the classes, and returns javac's words for each file that was set aside. */
  Map<String, String> compile(Path output) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw new IOException("this Java has no compiler; install a JDK");
    }
    List<String> options =
        new ArrayList<>(
            List.of(
                "-d",
                output.toString(),
                "-g",
                "-proc:none",
                "-implicit:none",
                "-Xmaxerrs",
                "1000",
                "-cp",
                classPath.stream().map(Path::toString).collect(joining(File.pathSeparator))));
    options.addAll(usersOptions);
    if (options.contains("--enable-preview")
        && Collections.disjoint(options, List.of("--release", "--source", "-source"))) {
      options.addAll(
          List.of("--source", "" + Runtime.version().feature())); // javac insists on being told.
    }
    Map<String, String> errors = new TreeMap<>();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8)) {
      while (errors.size() < sources.size()) {
        List<Source> remaining =
            sources.entrySet().stream()
                .filter(source -> !errors.containsKey(source.getKey()))
                .map(source -> new Source(source.getKey(), source.getValue()))
                .toList();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        if (javac
            .getTask(new StringWriter(), noting(files), diagnostics, options, null, remaining)
            .call()) {
          break;
        }
        errors.putAll(errorsByFile(diagnostics, errors));
        classesByFile.clear();
      }
    } catch (IllegalArgumentException e) {
      throw new IOException("javac refuses the compiler-options of aoc.toml: " + e.getMessage(), e);
    }
    return errors;
  }

  /** The binary names of the classes that each compiled file gave. */
  Map<String, List<String>> classesByFile() {
    return classesByFile;
  }

  private JavaFileManager noting(JavaFileManager files) {
    return new ForwardingJavaFileManager<>(files) {
      @Override
      public JavaFileObject getJavaFileForOutput(
          Location location, String className, JavaFileObject.Kind kind, FileObject source)
          throws IOException {
        classesByFile.computeIfAbsent(source.getName(), file -> new ArrayList<>()).add(className);
        return super.getJavaFileForOutput(location, className, kind, source);
      }
    };
  }

  private Map<String, String> errorsByFile(
      DiagnosticCollector<JavaFileObject> diagnostics, Map<String, String> earlier)
      throws IOException {
    Map<String, String> errors = new TreeMap<>();
    for (Diagnostic<? extends JavaFileObject> diagnostic : diagnostics.getDiagnostics()) {
      if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
        if (!(diagnostic.getSource() instanceof Source source)) {
          throw new IOException(diagnostic.toString());
        }
        errors.merge(source.getName(), diagnostic + "\n", String::concat);
      }
    }
    if (errors.isEmpty()) {
      throw new IOException("javac failed without naming a file");
    }
    // A file that uses a broken helper now misses a symbol, but the helper's errors are the cause.
    errors.replaceAll(
        (file, own) -> {
          String causes =
              earlier.entrySet().stream()
                  .filter(other -> uses(file, other.getKey()))
                  .map(Map.Entry::getValue)
                  .collect(joining());
          return causes.isEmpty() ? own : causes;
        });
    return errors;
  }

  private boolean uses(String file, String other) {
    String className = ("" + Path.of(other).getFileName()).replace(".java", "");
    return !Path.of(file).endsWith(className + ".java")
        && Pattern.compile("\\b" + Pattern.quote(className) + "\\b")
            .matcher(sources.getOrDefault(file, ""))
            .find();
  }

  /** A source that is already decoded, so that the text compiled is the text that was hashed. */
  private static final class Source extends SimpleJavaFileObject {
    private final String name;
    private final String text;

    Source(String name, String text) {
      super(Path.of(name).toUri(), Kind.SOURCE);
      this.name = name;
      this.text = text;
    }

    @Override
    public String getName() {
      return name;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }
  }
}
