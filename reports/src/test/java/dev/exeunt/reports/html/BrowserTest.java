package dev.exeunt.reports.html;

import static dev.exeunt.reports.Samples.result;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.exeunt.reports.ReportFolder;
import dev.exeunt.reports.Samples;
import dev.exeunt.reports.model.Mode;
import dev.exeunt.reports.model.Results;
import dev.exeunt.reports.model.TargetInfo;
import dev.exeunt.reports.model.Verdict;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogType;

/** Drives the page in headless Chromium, from a file as a CI artifact is opened. */
class BrowserTest {
    private static final TargetInfo OLD = Samples.target("Zulu", "11.0.1");
    private static final TargetInfo NEW = Samples.target("Zulu", "21.0.1+zgc");
    private static final Results SMALL = Samples.run(
            List.of(OLD, NEW),
            result("exit/same", OLD, Verdict.PASS, "status 42"),
            result("exit/same", NEW, Verdict.PASS, "status 42"),
            result("signals/term", OLD, Verdict.FAIL, "hooks lost").knownBecause("old"),
            result("signals/term", NEW, Verdict.PASS, "hooks awaited"),
            result("exit/partial", OLD, Verdict.SKIP, "needs 21"));

    private static ChromeDriver browser;

    @TempDir
    Path dir;

    @BeforeAll
    static void start() {
        Optional<File> chromium = onPath("chromium");
        Optional<File> driver = onPath("chromedriver");
        assumeTrue(chromium.isPresent() && driver.isPresent(), "chromium and chromedriver are not on PATH");
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium.get())
                .addArguments(
                        "--headless",
                        "--window-size=1400,900",
                        "--disable-gpu",
                        "--disable-quic",
                        "--disable-dev-shm-usage",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(driver.get())
                        .build(),
                options);
    }

    private static Optional<File> onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst();
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.quit();
        }
    }

    @AfterEach
    void thePageRaisedNoErrorAndLoadedNothing() {
        assertThat(browser.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
        assertThat(browser.executeScript("return performance.getEntriesByType('resource').length"))
                .isEqualTo(0L);
    }

    private void open(Results results, String address) {
        ReportFolder.open(dir).write(results);
        browser.get(dir.resolve("index.html").toUri() + address);
    }

    private static WebElement find(String css) {
        return browser.findElement(By.cssSelector(css));
    }

    private static List<String> texts(String css) {
        return browser.findElements(By.cssSelector(css)).stream()
                .map(element -> element.getDomProperty("textContent"))
                .toList();
    }

    private static List<String> shownRows() {
        return texts("#matrix tr:not([hidden]) th a");
    }

    private static void press(CharSequence... keys) {
        for (CharSequence key : keys) {
            browser.switchTo().activeElement().sendKeys(key);
        }
    }

    private static void awaitEvidence(boolean open) {
        await().pollInSameThread()
                .atMost(Duration.ofMinutes(1))
                .until(() -> find("#evidence").isDisplayed() == open
                        && browser.getCurrentUrl().contains("target=") == open);
    }

    @Test
    void filtersNarrowTheRows() {
        open(SMALL, "");
        assertThat(shownRows()).containsExactly("exit/same", "exit/partial", "signals/term");
        assertThat(texts("td.SKIP b, td.MISSING b")).containsExactly("SKIP", "MISSING");

        find("#differing").click();
        assertThat(shownRows()).containsExactly("signals/term");
        find("#differing").click();
        find("#authority").sendKeys("specified");
        assertThat(shownRows()).containsExactly("exit/same", "exit/partial");
        press("/", "STATUS 42");
        assertThat(shownRows()).containsExactly("exit/same");
        find("#verdict").sendKeys("FAIL");
        assertThat(find("#no-match").isDisplayed()).isTrue();
    }

    @Test
    void theKeyboardOpensACellAndReturnsToIt() {
        open(SMALL, "");
        find("#differing").sendKeys(Keys.TAB);
        press(Keys.ARROW_DOWN, Keys.ARROW_DOWN, Keys.ARROW_RIGHT, Keys.ENTER);
        awaitEvidence(true);

        assertThat(find("#evidence").getText())
                .contains(
                        "signals/term",
                        "FAIL (known)",
                        "Every hook runs",
                        "both hooks finish",
                        "seen: hooks lost",
                        "--only signals/term",
                        "class TwoHooks");
        press(Keys.ESCAPE);
        awaitEvidence(false);
        assertThat(browser.switchTo().activeElement().getText()).isEqualTo("FAIL (known) hooks lost");
        press(Keys.ENTER);
        awaitEvidence(true);
    }

    @Test
    void aLinkOpensACellWhoseTimelineShowsHooksOverlapping() {
        open(SMALL, Links.cell("signals/term", NEW.id()));

        assertThat(find("#evidence .result").getText()).contains("hooks awaited", NEW.id());
        assertThat(texts(".timeline text"))
                .contains("trigger", "flush, 3.0 ms", "close, never finished", "end: status 143");
        Rectangle flush = find("rect.activity:not(.unfinished)").getRect();
        Rectangle close = find("rect.unfinished").getRect();
        assertThat(flush.x).isGreaterThan(find("line.trigger").getRect().x);
        assertThat(close.x).isStrictlyBetween(flush.x, flush.x + flush.width);
        assertThat(close.y).isGreaterThan(flush.y + flush.height);
    }

    @Test
    void headersStayInViewWithThirtyTargets() {
        open(Samples.matrix(30, 100, 1), Links.row("files/behaviour-70"));
        press(Keys.END);

        assertThat(browser.executeScript("return scrollX > 2000 && scrollY > 1000"))
                .isEqualTo(true);
        for (String css : List.of("#search", "thead th:last-child", ".linked th", ".linked td:last-child")) {
            assertThat(browser.executeScript(
                            "const box = arguments[0].getBoundingClientRect();"
                                    + "return arguments[0].contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))",
                            find(css)))
                    .as(css)
                    .isEqualTo(true);
        }
    }

    @Test
    void foreignTextStaysTextInTheEvidence() {
        open(Samples.filledWith(Samples.HOSTILE, Mode.RUN), "");
        find(".side").click();
        awaitEvidence(true);

        assertThat(find("#evidence").getText())
                .contains("</script><img src=x onerror=alert(1)>", "\\u001b[31m", "\\u202e");
        assertThat(texts("img, a[href^=javascript]")).isEmpty();
    }

    @Test
    void anObservedProgramShowsItsHooksAndHolders() {
        open(Samples.observed(), "");

        assertThat(texts(".observation h2")).containsExactly("PASS status 143", "FAIL hung");
        assertThat(texts(".observation td"))
                .contains("app.Pool.open(Pool.java:30)", "started at 903.0 ms, never finished");
        assertThat(texts(".observation h3"))
                .contains("Held by hook \"pool-closer\", BLOCKED on app.Pool@1f, which \"worker-1\" owns");
    }

    @Test
    void stressCountsShowInEitherTheme() {
        open(Samples.stressed(), "");
        String background = find("html").getCssValue("background-color");
        find("#theme").click();

        assertThat(find("html").getCssValue("background-color")).isNotEqualTo(background);
        assertThat(texts(".races td")).containsExactly("2999 >99.9%", "0 ", "1 <0.1%", "70 100.0%");
    }
}
