package proofroom.core.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Finds every call of {@link Message#of} in the source of all the product's modules. */
final class MessageUses {

    static final List<Path> MODULES = Stream.of("evaluation-core", "media-viewer", "app")
            .map(name -> Path.of("..", name, "src", "main"))
            .toList();

    /** @param key empty where the wording is not a literal */
    record Use(String file, String javaPackage, Optional<String> key, int arguments) {}

    private MessageUses() {}

    static List<Use> all() throws IOException {
        List<Path> sources = new ArrayList<>();
        for (Path module : MODULES) {
            try (Stream<Path> files = Files.walk(module.resolve("java"))) {
                files.filter(file -> file.toString().endsWith(".java")).forEach(sources::add);
            }
        }
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        List<Use> uses = new ArrayList<>();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
            var task = (JavacTask) compiler.getTask(
                    null, files, null, List.of("-proc:none"), null, files.getJavaFileObjectsFromPaths(sources));
            task.parse().forEach(unit -> collect(unit, uses));
        }
        return uses;
    }

    private static void collect(CompilationUnitTree unit, List<Use> uses) {
        new TreeScanner<Void, Void>() {
            @Override
            public Void visitMethodInvocation(MethodInvocationTree call, Void nothing) {
                if (call.getMethodSelect().toString().equals("Message.of")) {
                    uses.add(new Use(
                            unit.getSourceFile().getName(),
                            unit.getPackageName().toString(),
                            literal(call.getArguments().get(0)),
                            call.getArguments().size() - 1));
                }
                return super.visitMethodInvocation(call, null);
            }
        }.scan(unit, null);
    }

    private static Optional<String> literal(ExpressionTree expression) {
        if (expression instanceof BinaryTree sum) {
            return literal(sum.getLeftOperand())
                    .flatMap(left -> literal(sum.getRightOperand()).map(right -> left + right));
        }
        return expression instanceof LiteralTree literal && literal.getValue() instanceof String text
                ? Optional.of(text)
                : Optional.empty();
    }
}
