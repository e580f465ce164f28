//! Paints a scene as a PNG.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Pixmap, PixmapPaint, Stroke, StrokeDash, Transform};

use crate::font;
use crate::palette::{Color, PAPER};
use crate::scene::{Item, Scene};

pub(crate) fn encode(scene: &Scene) -> Vec<u8> {
    let mut canvas = blank(scene.width, scene.height);
    let in_place = Transform::identity();
    for item in &scene.items {
        match item {
            Item::Fill(path, color) => {
                canvas.fill_path(path, &paint(*color), FillRule::Winding, in_place, None)
            }
            Item::Stroke(path, pen) => {
                let stroke = Stroke {
                    width: pen.width,
                    line_cap: LineCap::Round,
                    line_join: LineJoin::Round,
                    dash: pen.dash.and_then(|lengths| StrokeDash::new(lengths.to_vec(), 0.0)),
                    ..Stroke::default()
                };
                canvas.stroke_path(path, &paint(pen.color), &stroke, in_place, None);
            }
            Item::Image(corner, image) => {
                let (x, y) = (corner.x as i32, corner.y as i32);
                canvas.draw_pixmap(x, y, image.as_ref(), &PixmapPaint::default(), in_place, None);
            }
            Item::Text(text) => {
                if let Some(path) = font::outline(text) {
                    canvas.fill_path(&path, &paint(text.style.color), FillRule::Winding, in_place, None);
                }
            }
        }
    }
    encode_image(&canvas)
}

pub(crate) fn blank(width: u32, height: u32) -> Pixmap {
    let mut image = Pixmap::new(width, height).expect("the layout keeps every size small and above zero");
    image.data_mut().as_chunks_mut().0.fill(PAPER.0);
    image
}

pub(crate) fn encode_image(image: &Pixmap) -> Vec<u8> {
    image.encode_png().expect("writing to memory does not fail")
}

fn paint(Color([red, green, blue, alpha]): Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}
