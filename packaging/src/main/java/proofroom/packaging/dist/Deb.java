package proofroom.packaging.dist;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Wraps the image as a Debian package. jpackage's own would put no command on the path, and would miss what the
 * libraries inside jars depend on.
 */
record Deb(Path sources, Path work, String version) {
    void make(Path image, Path out) throws IOException, InterruptedException {
        Path root = work.resolve("deb");
        FileTrees.copy(image, root.resolve("opt/proofroom"));
        Files.createSymbolicLink(placed(root, "usr/bin/proofroom"), Path.of("/opt/proofroom/bin/proofroom"));
        Files.copy(sources.resolve("proofroom.desktop"), placed(root, "usr/share/applications/proofroom.desktop"));
        Path icons = root.resolve("usr/share/icons/hicolor");
        Files.copy(sources.resolve("proofroom.svg"), placed(icons, "scalable/apps/proofroom.svg"));
        Files.copy(image.resolve("lib/proofroom.png"), placed(icons, "256x256/apps/proofroom.png"));
        Files.copy(image.resolve("lib/app/THIRD-PARTY.md"), placed(root, "usr/share/doc/proofroom/copyright"));
        String kilobytes = Tools.run(root, List.of("du", "-sk", ".")).replaceFirst("\\s.*", "");
        Files.writeString(
                placed(root, "DEBIAN/control"),
                Files.readString(sources.resolve("control"))
                        .replace("@version@", version)
                        .replace("@architecture@", Tools.run(work, List.of("dpkg", "--print-architecture")))
                        .replace("@size@", kilobytes)
                        .replace("@libraries@", libraries(image)));
        Tools.run(root, List.of("chmod", "-R", "u+w,go=rX", "."));
        // Most of it is compressed already.
        Tools.run(root, List.of("dpkg-deb", "--root-owner-group", "-Zxz", "-z1", "--build", ".", out.toString()));
    }

    /** The packages that hold what the image's native libraries link to. */
    private String libraries(Path image) throws IOException, InterruptedException {
        // The tool takes libraries under a folder with DEBIAN in it as the package's own.
        Path own = work.resolve("debian/proofroom");
        Files.createDirectories(own.resolve("DEBIAN"));
        Files.writeString(
                work.resolve("debian/control"), "Source: proofroom\n\nPackage: proofroom\nArchitecture: any\n");
        Path flat = Files.createDirectories(own.resolve("usr/lib"));
        for (Path file : FileTrees.files(image)) {
            if (file.toString().endsWith(".jar")) {
                try (FileSystem jar = FileSystems.newFileSystem(file)) {
                    copyLibraries(FileTrees.files(jar.getPath("/")), flat);
                }
            }
        }
        copyLibraries(FileTrees.files(image), flat);
        // ONNX Runtime's library is linked to by a name that its file does not have.
        Files.createSymbolicLink(flat.resolve("libonnxruntime.so.1"), Path.of("libonnxruntime.so"));
        List<String> command = new ArrayList<>(List.of("dpkg-shlibdeps", "-O", "--warnings=0", "-l" + flat));
        FileTrees.files(flat).forEach(library -> command.add(library.toString()));
        return Tools.run(work, command).replace("shlibs:Depends=", "");
    }

    private static void copyLibraries(List<Path> files, Path folder) throws IOException {
        for (Path file : files) {
            String name = file.getFileName().toString();
            if (name.matches("lib.*\\.so[.\\d]*")) {
                Files.write(folder.resolve(name), Files.readAllBytes(file));
            }
        }
    }

    private static Path placed(Path root, String name) throws IOException {
        Path file = root.resolve(name);
        Files.createDirectories(file.getParent());
        return file;
    }
}
