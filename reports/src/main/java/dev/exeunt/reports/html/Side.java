package dev.exeunt.reports.html;

import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.view.Group;
import dev.exeunt.reports.view.Standing;
import dev.exeunt.reports.view.Text;
import dev.exeunt.reports.view.Words;

/** A verdict and an outcome, the targets that share them, and a link to the evidence of the first. */
record Side(Standing standing, String verdict, String gist, String targets, String link) {
    private static final int NAMES = 4;
    private static final int GIST_LENGTH = 200;

    static Side of(Group group) {
        Result first = group.first();
        return new Side(
                group.standing(),
                Words.verdict(first),
                gist(first),
                Words.some(group.targets(), NAMES),
                Links.cell(first.check(), first.target()));
    }

    static String gist(Result result) {
        return Text.clip(Words.gist(result), GIST_LENGTH);
    }
}
