package dev.exeunt.observe;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.exeunt.reports.InputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Reads a source file as editors save it. */
final class SourceText {
    private static final long LIMIT = 16 << 20;

    private SourceText() {}

    static String read(Path directory, String name) {
        Path file = directory.resolve(name);
        if (!Files.isRegularFile(file)) {
            throw new InputException(name + ": no such file");
        }
        if (file.toFile().length() > LIMIT) {
            throw new InputException(name + ": a source file may have 16 MiB at most");
        }
        try (BOMInputStream in = BOMInputStream.builder()
                .setPath(file)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            Charset charset = in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : UTF_8;
            return charset.newDecoder()
                    .decode(ByteBuffer.wrap(in.readAllBytes()))
                    .toString();
        } catch (CharacterCodingException e) {
            throw new InputException(name + ": not UTF-8; save it as that", e);
        } catch (IOException e) {
            throw new InputException(name + ": cannot be read: " + e.getMessage(), e);
        }
    }
}
