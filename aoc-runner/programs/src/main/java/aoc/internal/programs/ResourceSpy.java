package aoc.internal.programs;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import org.jspecify.annotations.Nullable;

/**
 * A class loader for the program's own JVM, which names each resource that the program looks for in
 * vain. A missing file names itself in an exception, but a missing resource is only a null.
 *
 * <p>Its class file is copied out alone, so it uses nothing but the JDK.
 */
public final class ResourceSpy extends URLClassLoader {
  public static final String MISSING = "aoc: missing resource ";
  static final String PROPERTY = "aoc.class.path";

  public ResourceSpy(ClassLoader parent) throws MalformedURLException {
    super(new URL[0], parent);
    for (String entry : System.getProperty(PROPERTY).split(File.pathSeparator, -1)) {
      addURL(new File(entry).toURI().toURL());
    }
  }

  @Override
  public @Nullable URL findResource(String name) {
    URL found = super.findResource(name);
    if (found == null) {
      System.err.println(MISSING + name);
    }
    return found;
  }
}
