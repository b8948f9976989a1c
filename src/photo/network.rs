//! Runs the small convolutional networks that tools/picture-model makes.

/// Rows of places, each with one number for every channel.
pub struct Map {
    pub side: usize,
    pub channels: usize,
    pub values: Vec<f32>,
}

struct Layer {
    inputs: usize,
    outputs: usize,
    kernel: usize,
    stride: usize,
    padding: usize,
    biases: Vec<f32>,
    /// By kernel row, kernel column, input and output.
    weights: Vec<f32>,
}

pub struct Network(Vec<Layer>);

impl Network {
    /// Each layer is five bytes of shape, and then its biases and its weights as bfloat16.
    pub fn load(mut bytes: &[u8]) -> Self {
        let mut layers = Vec::new();
        while let Some((shape, rest)) = bytes.split_first_chunk::<5>() {
            let [inputs, outputs, kernel, stride, padding] = shape.map(usize::from);
            let (numbers, rest) = rest.split_at(2 * outputs * (1 + kernel * kernel * inputs));
            let number = |&[low, high]: &[u8; 2]| f32::from_le_bytes([0, 0, low, high]);
            let mut biases: Vec<f32> = numbers.as_chunks().0.iter().map(number).collect();
            let weights = biases.split_off(outputs);
            layers.push(Layer { inputs, outputs, kernel, stride, padding, biases, weights });
            bytes = rest;
        }
        Self(layers)
    }

    /// Takes a square of grey values. Every layer but the last is rectified.
    pub fn run(&self, pixels: Vec<f32>) -> Map {
        let mut map = Map { side: pixels.len().isqrt(), channels: 1, values: pixels };
        for (index, layer) in self.0.iter().enumerate() {
            if index > 0 {
                map.values.iter_mut().for_each(|value| *value = value.max(0.0));
            }
            map = layer.apply(&map);
        }
        map
    }
}

impl Layer {
    fn apply(&self, input: &Map) -> Map {
        let side = (input.side + 2 * self.padding - self.kernel) / self.stride + 1;
        let mut values = self.biases.repeat(side * side);
        let mut terms = vec![(0, 0.0); self.kernel * self.kernel * self.inputs];
        for (place, sums) in values.chunks_mut(self.outputs).enumerate() {
            let count = self.gather(input, place / side, place % side, &mut terms);
            // Sums of a fixed width stay in vector registers.
            let (blocks, rest) = sums.as_chunks_mut::<16>();
            let done = blocks.len() * 16;
            blocks.iter_mut().enumerate().for_each(|(block, sums)| self.add(sums, block * 16, &terms[..count]));
            for (index, sum) in rest.iter_mut().enumerate() {
                self.add(std::array::from_mut(sum), done + index, &terms[..count]);
            }
        }
        Map { side, channels: self.outputs, values }
    }

    /// Lists the inputs under the kernel that are not zero, each with where its weights start. Returns how many.
    fn gather(&self, input: &Map, row: usize, column: usize, terms: &mut [(usize, f32)]) -> usize {
        let within =
            |at: usize, tap: usize| (at * self.stride + tap).checked_sub(self.padding).filter(|&at| at < input.side);
        let mut count = 0;
        for down in 0..self.kernel {
            for across in 0..self.kernel {
                let Some((y, x)) = within(row, down).zip(within(column, across)) else { continue };
                let first = (down * self.kernel + across) * self.inputs;
                for (channel, &value) in
                    input.values[(y * input.side + x) * self.inputs..][..self.inputs].iter().enumerate()
                {
                    terms[count] = ((first + channel) * self.outputs, value);
                    count += usize::from(value != 0.0);
                }
            }
        }
        count
    }

    fn add<const WIDTH: usize>(&self, sums: &mut [f32; WIDTH], first_output: usize, terms: &[(usize, f32)]) {
        let mut totals = *sums;
        for &(start, value) in terms {
            let weights = &self.weights[start + first_output..][..WIDTH];
            for index in 0..WIDTH {
                totals[index] += value * weights[index];
            }
        }
        *sums = totals;
    }
}
