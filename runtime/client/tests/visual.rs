//! Screenshots against baselines, as people save them.

use std::fs;
use std::path::{Path, PathBuf};

use gua_client::protocol::{Bounds, ComparisonReason, PixelMask, ScreenshotComparison};
use gua_client::visual::{Check, Folders, Picture, VisualError, account, mask_over, stored};
use png::{BitDepth, ColorType};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tempfile::TempDir;

const BLACK: [u8; 4] = [0, 0, 0, 255];
const WHITE: [u8; 4] = [255; 4];

struct Project(TempDir);

impl Project {
    fn new() -> Self {
        Self(TempDir::with_prefix("gua visual ").unwrap())
    }

    fn with_baseline(file: &[u8]) -> Self {
        let project = Self::new();
        fs::create_dir_all(project.baseline().parent().unwrap()).unwrap();
        fs::write(project.baseline(), file).unwrap();
        project
    }

    fn baseline(&self) -> PathBuf {
        self.0.path().join("baselines/title/default.png")
    }

    fn folders(&self) -> Folders {
        Folders::under(self.0.path())
    }

    fn compare(&self, png: &[u8], check: &Check) -> Result<ScreenshotComparison, VisualError> {
        check.run(png, &self.folders())
    }
}

fn exact() -> Check {
    Check::named("title")
}

/// Black, but for these pixels.
fn png(width: u32, height: u32, spots: &[(usize, [u8; 4])]) -> Vec<u8> {
    let mut picture = Picture::filled(width, height, BLACK);
    spots.iter().for_each(|&(index, color)| picture.pixels_mut()[index] = color);
    picture.encode().unwrap()
}

fn pixels_of(path: &Option<String>) -> Vec<[u8; 4]> {
    Picture::decode(&fs::read(path.as_ref().unwrap()).unwrap()).unwrap().pixels().to_vec()
}

#[test]
fn a_missing_baseline_fails_until_it_is_asked_for() {
    let (project, shot) = (Project::new(), png(2, 2, &[]));
    let missing = project.compare(&shot, &exact()).unwrap();
    assert_eq!((missing.matched, missing.reason), (false, Some(ComparisonReason::BaselineMissing)));
    assert!(!project.baseline().exists());
    assert_eq!(fs::read(missing.actual_path.unwrap()).unwrap(), shot);

    let created = project.compare(&shot, &Check { update_baseline: true, ..exact() }).unwrap();
    assert!(created.matched && created.baseline_created);
    assert!(project.compare(&shot, &exact()).unwrap().matched);

    let other = project.compare(&shot, &Check { variant: "mac".into(), ..exact() }).unwrap();
    assert_eq!(other.reason, Some(ComparisonReason::BaselineMissing));
}

#[test]
fn an_update_replaces_only_a_baseline_that_does_not_match() {
    let (old, near, far) = (png(1, 1, &[]), png(1, 1, &[(0, [1, 0, 0, 255])]), png(2, 1, &[]));
    let project = Project::with_baseline(&old);
    let update = Check { update_baseline: true, pixel_threshold: 0.1, ..exact() };
    assert!(!project.compare(&near, &update).unwrap().baseline_created);
    assert_eq!(fs::read(project.baseline()).unwrap(), old);
    assert!(project.compare(&far, &update).unwrap().baseline_created);
    assert_eq!(fs::read(project.baseline()).unwrap(), far);
}

#[test]
fn a_failure_leaves_both_images_a_diff_and_a_manifest() {
    let project = Project::with_baseline(&png(3, 1, &[]));
    let masks = vec![PixelMask { x: 2, y: 0, width: 1, height: 1 }];
    let shot = png(3, 1, &[(1, WHITE), (2, WHITE)]);
    let failed = project.compare(&shot, &Check { masks, ..exact() }).unwrap();

    assert_eq!((failed.compared_pixels, failed.different_pixels), (2, 1));
    assert_eq!(pixels_of(&failed.expected_path), [BLACK; 3]);
    assert_eq!(pixels_of(&failed.actual_path), [BLACK, WHITE, WHITE]);
    assert_eq!(
        pixels_of(&failed.diff_path),
        [[0, 0, 0, 72], [255, 0, 80, 255], [255, 255, 255, 80]]
    );
    let folder = Path::new(failed.artifact_directory.as_ref().unwrap());
    assert_eq!(folder.parent().unwrap(), project.0.path().join("visual/title/default"));

    let kept = stored(&project.folders(), Some("title")).unwrap();
    assert_eq!((kept.latest, kept.files.len()), (Some(failed), 4));
    assert!(stored(&project.folders(), Some("other")).unwrap().files.is_empty());
}

#[test]
fn another_size_fails_and_names_both() {
    let failed =
        Project::with_baseline(&png(2, 3, &[])).compare(&png(3, 2, &[]), &exact()).unwrap();
    assert_eq!(failed.reason, Some(ComparisonReason::DimensionMismatch));
    let account = account(&failed);
    assert!(account.contains("is 3x2, but") && account.contains("is 2x3"), "{account}");
}

#[test]
fn the_threshold_and_the_ratio_allow_exactly_what_they_say() {
    let project = Project::with_baseline(&png(2, 2, &[]));
    let matches =
        |color, check| project.compare(&png(2, 2, &[(0, color)]), &check).unwrap().matched;
    for level in [1, 7, 51, 129] {
        let check = Check { pixel_threshold: (f32::from(level) / 255.0).into(), ..exact() };
        assert!(matches([0, 0, level, 255], check.clone()));
        assert!(!matches([0, 0, 0, 254 - level], check));
    }
    assert!(matches(WHITE, Check { max_different_pixel_ratio: 0.25, ..exact() }));
    assert!(!matches(WHITE, Check { max_different_pixel_ratio: 0.24, ..exact() }));
    for pixel_threshold in [-0.1, 8.0, f64::NAN] {
        let refused = project.compare(&png(2, 2, &[]), &Check { pixel_threshold, ..exact() });
        assert!(matches!(refused, Err(VisualError::NotAShare(..))));
    }
}

/// A black and a white pixel, side by side.
fn saved_as(color: ColorType, depth: BitDepth, data: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 2, 1);
    encoder.set_color(color);
    encoder.set_depth(depth);
    if color == ColorType::Indexed {
        encoder.set_palette([255, 255, 255, 0, 0, 0].as_slice());
    }
    encoder.write_header().unwrap().write_image_data(data).unwrap();
    file
}

/// The encoder cannot interlace, so this spells out the two passes that such an image has.
fn interlaced() -> Vec<u8> {
    let mut info = png::Info::with_size(2, 1);
    info.interlaced = true;
    let mut file = Vec::new();
    let mut writer = png::Encoder::with_info(&mut file, info).unwrap().write_header().unwrap();
    let stored_block = [0x78, 1, 1, 4, 0, 0xfb, 0xff, 0, 0, 0, 255, 1, 3, 1, 0];
    writer.write_chunk(png::chunk::IDAT, &stored_block).unwrap();
    drop(writer);
    file
}

#[test]
fn a_baseline_compares_by_its_pixels_however_it_was_saved() {
    use BitDepth::{Eight, One, Sixteen};
    use ColorType::{Grayscale, GrayscaleAlpha, Indexed, Rgb, Rgba};
    let files = [
        saved_as(Rgb, Eight, &[0, 0, 0, 255, 255, 255]),
        saved_as(Rgb, Sixteen, &[[0; 6], [255; 6]].concat()),
        saved_as(Rgba, Sixteen, &[&[0; 6][..], &[255; 10]].concat()),
        saved_as(Indexed, Eight, &[1, 0]),
        saved_as(Indexed, One, &[0b1000_0000]),
        saved_as(Grayscale, One, &[0b0100_0000]),
        saved_as(Grayscale, Sixteen, &[0, 0, 255, 255]),
        saved_as(GrayscaleAlpha, Eight, &[0, 255, 255, 255]),
        interlaced(),
    ];
    for (index, file) in files.iter().enumerate() {
        let project = Project::with_baseline(file);
        let differing = |spot| project.compare(&png(2, 1, &[(spot, WHITE)]), &exact()).unwrap();
        assert_eq!([1, 0].map(|spot| differing(spot).different_pixels), [0, 2], "file {index}");
    }
}

#[test]
fn a_baseline_that_is_no_sound_png_is_named_for_what_it_is() {
    let good = png(40, 40, &[(7, WHITE)]);
    let mut flipped = good.clone();
    flipped[45] ^= 1;
    let mut huge = Vec::new();
    drop(png::Encoder::new(&mut huge, 100_000, 100_000).write_header().unwrap());
    let files: [(&[u8], &str); 10] = [
        (b"", "is empty"),
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\n", "git lfs pull"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "is a JPEG image"),
        (b"<html>", "is not a PNG"),
        (&[b"\x89PNG\n\x1a\n", &good[8..]].concat(), "line endings"),
        (&good[..5], "is cut short"),
        (&good[..20], "is cut short"),
        (&good[..good.len() - 30], "is cut short"),
        (&flipped, "is a damaged PNG"),
        (&huge, "is 100000 by 100000 pixels"),
    ];
    for (file, cause) in files {
        let project = Project::with_baseline(file);
        let error = project.compare(&good, &exact()).unwrap_err().to_string();
        assert!(error.contains(cause) && error.contains("default.png"), "{error}");
        assert_eq!(fs::read(project.baseline()).unwrap(), file);
    }
}

#[test]
fn a_name_and_a_variant_stay_inside_their_folders() {
    let project = Project::new();
    let check = Check { variant: "../b".into(), update_baseline: true, ..Check::named("../../a") };
    project.compare(&png(1, 1, &[]), &check).unwrap();
    assert!(project.0.path().join("baselines/..-..-a/..-b.png").exists());
    let refused = project.compare(&png(1, 1, &[]), &Check::named(".."));
    assert!(matches!(refused, Err(VisualError::Name(_))));
}

#[test]
fn a_nodes_mask_covers_every_pixel_that_it_touches() {
    let mask = mask_over(Bounds { x: -2.5, y: 1.5, w: 5.0, h: 1.0 });
    assert_eq!(mask, PixelMask { x: 0, y: 1, width: 3, height: 2 });
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 64, ..ProptestConfig::default() })]

    #[test]
    fn a_pixel_under_any_mask_counts_in_neither_number(
        rectangles in prop::collection::vec([0..8u32, 0..8u32, 0..8u32, 0..8u32], 0..5),
        spots in prop::collection::btree_set(0..36usize, 0..36),
    ) {
        let is_open = |index: &usize| !rectangles.iter().any(|&[x, y, w, h]| {
            (x..x + w).contains(&(*index as u32 % 6)) && (y..y + h).contains(&(*index as u32 / 6))
        });
        let masks = rectangles.iter().map(|&[x, y, width, height]| PixelMask { x, y, width, height });
        let check = Check { masks: masks.collect(), max_different_pixel_ratio: 1.0, ..exact() };
        let shot = png(6, 6, &spots.iter().map(|&index| (index, WHITE)).collect::<Vec<_>>());
        let found = Project::with_baseline(&png(6, 6, &[])).compare(&shot, &check).unwrap();

        prop_assert_eq!(found.compared_pixels, (0..36).filter(is_open).count() as u64);
        prop_assert_eq!(found.different_pixels, spots.into_iter().filter(is_open).count() as u64);
    }
}
