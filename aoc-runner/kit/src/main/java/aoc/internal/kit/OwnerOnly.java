package aoc.internal.kit;

import com.sun.security.auth.module.NTSystem;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryFlag;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.util.List;

/**
 * Makes files and folders that no other user can open: by their mode on Unix, and on Windows by an
 * access-control list that names only this user.
 */
public final class OwnerOnly {
  private OwnerOnly() {}

  /** Makes a folder in one that exists. A folder that is already there is left as it is. */
  public static void createFolder(Path folder) throws IOException {
    if (Platform.isWindows()) {
      Files.createDirectories(
          folder, accessList(AclEntryFlag.FILE_INHERIT, AclEntryFlag.DIRECTORY_INHERIT));
    } else {
      Files.createDirectories(
          folder,
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    }
  }

  /** Makes an empty file with a random number between the prefix and the suffix of its name. */
  static Path createFile(Path folder, String prefix, String suffix) throws IOException {
    if (!Platform.isWindows()) {
      return Files.createTempFile(folder, prefix, suffix); // Its mode is 0600.
    }
    AccessList list = accessList();
    Path file = Files.createTempFile(folder, prefix, suffix, list);
    if (Files.getFileStore(file).supportsFileAttributeView("acl")) {
      // Drops any entries that the file inherited from its folder.
      Files.setAttribute(file, list.name(), list.value());
    }
    return file;
  }

  /** Names the user, since a file made in an elevated console is owned by all administrators. */
  private static AccessList accessList(AclEntryFlag... inheritance) throws IOException {
    NTSystem account = new NTSystem();
    UserPrincipal user =
        FileSystems.getDefault()
            .getUserPrincipalLookupService()
            .lookupPrincipalByName(account.getDomain() + "\\" + account.getName());
    return new AccessList(
        "acl:acl",
        List.of(
            AclEntry.newBuilder()
                .setType(AclEntryType.ALLOW)
                .setPrincipal(user)
                .setPermissions(AclEntryPermission.values())
                .setFlags(inheritance)
                .build()));
  }

  private record AccessList(String name, List<AclEntry> value)
      implements FileAttribute<List<AclEntry>> {}
}
