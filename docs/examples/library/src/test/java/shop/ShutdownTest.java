package shop;

import static dev.exeunt.harness.RunAssert.assertThat;

import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.OnEachJdk;
import dev.exeunt.harness.Run;
import dev.exeunt.harness.Signal;

class ShutdownTest {
    @OnEachJdk
    void savesItsOrdersOnTerm(Jvm jvm) {
        Run run = jvm.launch(Shop.class)
                .awaitOutput("open for business")
                .signal(Signal.TERM)
                .run();

        assertThat(run).printed("orders saved").exitedWith(143);
    }
}
