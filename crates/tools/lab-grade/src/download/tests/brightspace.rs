use crate::download::Site;
use crate::download::tests::Opened;

#[test]
fn the_latest_attempt_counts_in_every_spelling() {
    let pairs = [
        ("Sep 12, 2015 11:59 AM", "Sep 12, 2015 6:31 PM"),
        ("Sep 12, 2015 12_30 AM", "Sep 12, 2015 11_55 AM"),
        ("Sep 12, 2015 1203 PM", "Sep 12, 2015 803 PM"),
        ("Sep 12, 2015 0941 PM", "Sep 12, 2015 1035\u{202f}PM"),
        ("Sep 9, 2015 803 PM", "Sep 10, 2015 803 AM"),
        ("Sep 30, 2015 803 PM", "Oct 1, 2015 803 PM"),
        ("December 31, 2015 803 PM", "April 1, 2016 803 PM"),
        ("Sept. 12, 2015 9:00 a.m.", "Sept. 12, 2015 1:00 p.m."),
        ("12 September, 2015 905", "12 September, 2015 1831"),
        ("30 juin 2015 18 h 31", "1 juillet 2015 9 h 05"),
        ("9 de enero de 2015 905", "1 de abril de 2015 905"),
        ("2015-09-12 905 PM", "2015-09-12 1005 PM"),
    ];
    for (earlier, later) in pairs {
        let class = Opened::zip(&[
            (format!("7-99 - Zoë Lee-Ng - {earlier}/a.py"), "earlier"),
            (format!("7-99 - Zoë Lee-Ng - {later}/a.py"), "later"),
            ("index.html".to_owned(), ""),
        ]);
        assert_eq!(class.download.site, Some(Site::Brightspace), "{later}");
        assert_eq!(class.roll(), ["Zoë Lee-Ng #7"], "{later}");
        assert_eq!(class.unpacked(0), ["a.py=later"], "{later}");
        let note = format!("Of 2 attempts, the latest counts: {later}.");
        assert_eq!(class.download.students[0].notes, [note]);
        assert!(class.download.remarks.is_empty());
    }
}

#[test]
fn flat_files_of_one_minute_are_one_attempt() {
    let class = Opened::names(&[
        "7-99 - Ada Byron - Dec 5, 2024 1149 AM - Lab - 2024 1.py",
        "7-99 - Ada Byron - Dec 5, 2024 1149 AM - helper.py",
        "7-99 - Ada Byron - Dec 4, 2024 1149 PM - old.py",
        "8-99 - Bob - Lee - Dec 5, 2024 1149 AM - a.py",
    ]);
    assert_eq!(class.roll(), ["Ada Byron #7", "Bob - Lee #8"]);
    assert_eq!(class.unpacked(0), ["Lab - 2024 1.py=", "helper.py="]);
}

#[test]
fn namesakes_and_unknown_dates_need_attention() {
    let class = Opened::names(&[
        "1-99 - Jo Smith - Sep 12, 2015 803 PM/a.py",
        "2-99 - JO SMITH - Sep 13, 2015 803 PM/a.py",
        "3-99 - Ola Nowak - 12 września 2015 1803/a.py",
        "3-99 - Ola Nowak - 2 października 2015 1803/a.py",
        "4-99 - Piotr Lis - 12 września 2015 1803/a.py",
    ]);
    let alike = "Another student has this name, and Brightspace's gradebook is matched by name.";
    assert_eq!(
        class.roll(),
        [
            &format!("JO SMITH #2: {alike}"),
            &format!("Jo Smith #1: {alike}"),
            "Ola Nowak #3: The dates do not tell which attempt is latest.",
            "Piotr Lis #4"
        ]
    );
}

#[test]
fn underscores_may_part_the_id_the_name_the_date_and_the_file() {
    let class = Opened::names(&[
        "7-99 - A001_Ada_Byron_Dec 5, 2024 1149 AM_lab_1 - final.py",
        "7-99 - A001_Ada_Byron_Dec 4, 2024 2349_lab_1 - final.py",
    ]);
    assert_eq!(class.roll(), ["A001 Ada Byron #7"]);
    assert_eq!(class.unpacked(0), ["lab_1 - final.py="]);
}
