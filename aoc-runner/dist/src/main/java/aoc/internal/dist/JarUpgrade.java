package aoc.internal.dist;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import javax.inject.Provider;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import picocli.CommandLine;

/**
 * Rewrites the Java 5 class files of two libraries as Java 8 ones. The JVM's class-data archive
 * cannot hold the old format, nor on Java 25 any class that implements an old interface, as all of
 * Dagger's factories do. Verifying picocli at every start would double the start-up time.
 */
public final class JarUpgrade {
  private JarUpgrade() {}

  /** Writes the new jars to the folder in the first argument. */
  public static void main(String[] args) throws IOException, URISyntaxException {
    upgradeJarOf(CommandLine.class, Path.of(args[0], "picocli.jar"));
    upgradeJarOf(Provider.class, Path.of(args[0], "javax.inject-1.jar"));
  }

  private static void upgradeJarOf(Class<?> member, Path copy)
      throws IOException, URISyntaxException {
    Path original = Path.of(member.getProtectionDomain().getCodeSource().getLocation().toURI());
    try (ZipInputStream in = new ZipInputStream(Files.newInputStream(original));
        ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(copy))) {
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        boolean isClass =
            !entry.getName().startsWith("META-INF/") && entry.getName().endsWith(".class");
        out.putNextEntry(new ZipEntry(entry.getName()));
        out.write(isClass ? upgrade(in.readAllBytes()) : in.readAllBytes());
      }
    }
  }

  private static byte[] upgrade(byte[] classFile) {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    new ClassReader(classFile)
        .accept(
            new ClassVisitor(Opcodes.ASM9, writer) {
              @Override
              public void visit(
                  int version,
                  int access,
                  String name,
                  String signature,
                  String superName,
                  String[] interfaces) {
                super.visit(Opcodes.V1_8, access, name, signature, superName, interfaces);
              }
            },
            0);
    return writer.toByteArray();
  }
}
