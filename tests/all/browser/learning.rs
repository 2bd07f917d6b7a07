//! The lesson on the page, and what a screen reader is told.

use super::Screen;

#[tokio::test]
async fn the_lesson_is_played_on_a_phone_with_every_spot_named_and_is_accessible() {
    let screen = Screen::new(&["Ada"], &[]).await;
    let phone = screen.on_phone().await;
    phone.tap("#do-learn").await;
    for step in 1..=8 {
        phone.await_text("#lesson", &format!("Step {step} of 8")).await;
        phone.await_text("#prompt", "Choose spot").await;
        assert_eq!(phone.value("parseInt($('#left').textContent)").await, 16 - 2 * step);
        phone.assert_laid_out("the lesson").await;
        if step == 3 {
            let names = phone.value("$$('button.spot').map(it => it.ariaLabel).join()").await;
            assert!(
                names.as_str().unwrap().contains("finishes city, 3 tiles, 1 shield"),
                "{names}"
            );
            assert!(phone.text("#news").await.contains("Tile laid by"));
            phone.assert_accessible().await;
            phone.keep_picture("lesson").await;
        }
        phone.tap("#do-hint").await;
        phone.find(".laid").await;
        phone.tap("#do-confirm").await;
    }
    phone.await_text("#lesson", "Your farmer earns 6").await;
    phone.keep_picture("lesson-end").await;
    assert_eq!(phone.complaints().await, [""; 0]);
}
