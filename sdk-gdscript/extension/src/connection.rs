//! A signal connection that ends when it is dropped, so that the game is left as it was found.

use godot::prelude::*;

pub struct Connection {
    source: Gd<Object>,
    signal: &'static str,
    listener: Callable,
}

impl Connection {
    pub fn new<T: Inherits<Object>>(
        source: &Gd<T>,
        signal: &'static str,
        listener: impl Fn(&[&Variant]) + 'static,
    ) -> Self {
        let mut source = source.clone().upcast::<Object>();
        let listener = Callable::from_fn(signal, move |arguments| listener(arguments));
        source.connect(signal, &listener);
        Self { source, signal, listener }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        if self.source.is_instance_valid() {
            self.source.disconnect(self.signal, &self.listener);
        }
    }
}
