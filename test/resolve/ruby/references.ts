export default {
  'takes an attribute and its variable for one symbol': `
    //- till.rb
    class Till
      def initialize(/*is other*/total)
        @/*is write*/total = /*is other*/total
      end
      attr_accessor :/*sought*/total
      def show = @/*is read*/total
    end
    //- fast_till.rb
    class FastTill < Till
      def reset = @/*is write*/total = 0
    end
    till = Till.new(1)
    till./*is write*/total = till./*is read*/total
    other./*is read?*/total
    sort_by(:/*is code*/total)
    row = { /*is string*/total: 1 }
    # the /*is comment*/total`,

  'keeps a variable apart from a method of its name': `
    //- till.rb
    class Till
      def /*id Till.total*//*is other*/total = @/*id Till.total(field)*//*named Till#@total*//*sought*/total ||= 0
      def self.reset = @/*is other*/total = 0
    end
    //- fast_till.rb
    class FastTill < Till
      def reset = @/*is write*/total = 1
    end`,

  'shows the farthest variable for those of the subclasses': `
    class Till
      def open = @/*named @total*/total = 0
    end
    class FastTill < Till
      def reset = @total = 1
    end`,

  'accounts for each line that has the name of a predicate': `
    class Order
      def /*sought*/paid?; end
      def paid; end
      def ship = /*is call*/paid? && "/*is string*/paid?" && <<~TEXT
        is it /*is string*/paid?
      TEXT
      private :/*is read*/paid?
      undef /*is code*/paid?
    end`,

  'renames an attribute with its variable and its setter': `
    class Till
      attr_accessor :/*rename sum*/total
      def reset = @/*edit*/total = 0
    end
    Till.new./*edit*/total += 1`,

  'renames a setter': `
    class Till
      def /*rename sum=*/total=(value); end
      def total; end
    end
    Till.new./*edit*/total = Till.new.total`,

  'renames a predicate with its overrides, callbacks and short keywords': `
    class Order
      def /*rename settled?*/paid?; end
      after_save :notify, if: :/*edit*/paid?
    end
    class Rush < Order
      def /*edit*/paid? = super
    end
    [Order.new].select(&:/*edit*/paid?)`,

  'writes out a short keyword whose value is renamed': `
    class Order
      def /*rename sum*/total; end
      def to_h = { /*edit*/total: }
    end`,

  'refuses a reserved word, and a name that a variable has': `
    class Order
      def /*refused then*/total; end
      def /*refused price*/net; end
      def gross(price) = net + price
    end`,

  "is unsure of a rename that Ruby, Rails or a library's base may depend on": `
    //- app/models/order.rb
    class /*unsure Purchase*/Order < ActiveRecord::Base
      has_many :/*unsure items*/lines
      def /*unsure frozen_now?*/readonly?; end
    end
    //- lib/patches.rb
    require 'open_struct'
    class /*unsure Bag*/OpenStruct; end
    //- lib/note.rb
    class Note
      def /*unsure text*/to_s; end
    end`,

  'is unsure of a rename of what a single object may override': `
    class Screen
      def /*unsure size*/width; end
    end
    def narrow(screen)
      def screen.width = 10
    end`,
};
