//! A description stays text in every language. Each language's round-trip test also compiles the
//! descriptions of `awkward/schemas`.

use gua_codegen::Doc;

const WIDE: usize = 200;

#[test]
fn code_between_backticks_becomes_each_languages_code() {
    let doc = Doc::new("Set `a < b` first.");
    assert_eq!(doc.markdown_lines(WIDE), ["Set `a < b` first."]);
    assert_eq!(doc.xml_lines(WIDE), ["Set <c>a &lt; b</c> first."]);
    assert_eq!(doc.bbcode_lines(WIDE), ["Set [code]a < b[/code] first."]);
}

#[test]
fn no_kind_of_line_break_leaves_the_comment() {
    let doc = Doc::new("a\nb\r\nc\u{2028}d\u{85}e\u{202e}f\0g");
    for lines in [Doc::markdown_lines, Doc::xml_lines, Doc::bbcode_lines, Doc::c_lines] {
        assert_eq!(lines(&doc, WIDE), ["a b c d e f g"]);
    }
}

#[test]
fn markup_in_prose_is_escaped() {
    let doc = Doc::new("</summary> & [b]*x* _y_ a_b @z");
    assert_eq!(doc.xml_lines(WIDE), ["&lt;/summary&gt; &amp; [b]*x* _y_ a_b @z"]);
    assert_eq!(doc.markdown(), r"\</summary\> \& \[b\]\*x\* \_y\_ a_b @z");
    assert_eq!(doc.bbcode_lines(WIDE), ["</summary> & [lb]b]*x* _y_ a_b [char=40]z"]);
}

#[test]
fn code_cannot_close_its_own_tag_or_cell() {
    assert_eq!(Doc::new("`[/code]`").bbcode_lines(WIDE), ["[lb]/code]"]);
    assert_eq!(Doc::new("`a|b` | c").markdown(), r"`a\|b` \| c");
}

#[test]
fn a_wrapped_line_starts_no_list_heading_or_doctest() {
    let lines = Doc::new("a - # 12. ~~~ ``` `b c`").markdown_lines(1);
    assert_eq!(lines[..5], ["a", r"\-", r"\#", r"12\.", r"\~\~\~"]);
    assert!(lines.iter().all(|line| !line.starts_with("```")));
}

#[test]
fn a_c_comment_never_swallows_the_next_line() {
    assert_eq!(Doc::new(r"a\ b??/").c_lines(1), [r"a\.", "b??/."]);
}
