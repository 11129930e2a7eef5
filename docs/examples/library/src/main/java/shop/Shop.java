package shop;

public class Shop {
    public static void main(String[] args) throws InterruptedException {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("orders saved")));
        System.out.println("open for business");
        Thread.sleep(Long.MAX_VALUE);
    }
}
