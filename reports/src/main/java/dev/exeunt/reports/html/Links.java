package dev.exeunt.reports.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.exeunt.reports.view.Text;
import java.net.URLEncoder;

/** The addresses of rows and cells, which {@code matrix.js} follows. */
final class Links {
    private Links() {}

    static String row(String check) {
        return "#check=" + encode(check);
    }

    static String cell(String check, String target) {
        return row(check) + "&target=" + encode(target);
    }

    private static String encode(String id) {
        return URLEncoder.encode(Text.line(id), UTF_8).replace("%2F", "/");
    }
}
